/** The client's threads and sockets. It may change in any release. */
@NullMarked
package dev.tactus.jvm.internal;

import org.jspecify.annotations.NullMarked;
