/** What games use on both the server and the client. */
@NullMarked
package dev.tactus.core;

import org.jspecify.annotations.NullMarked;
