/** Tells whether two programs hold the same rules. */
@NullMarked
package dev.tactus.fingerprint;

import org.jspecify.annotations.NullMarked;
