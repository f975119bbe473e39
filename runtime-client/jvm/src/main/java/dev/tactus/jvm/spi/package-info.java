/** What the JVM client lets another module provide. It is no part of the API. */
@NullMarked
package dev.tactus.jvm.spi;

import org.jspecify.annotations.NullMarked;
