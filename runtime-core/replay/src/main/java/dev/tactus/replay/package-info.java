/** Recorded matches: reading, verifying and playing them, on the JVM and in browsers. */
@NullMarked
package dev.tactus.replay;

import org.jspecify.annotations.NullMarked;
