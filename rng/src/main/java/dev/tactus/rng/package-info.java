/** The random generator that lives in a game's state. */
@NullMarked
package dev.tactus.rng;

import org.jspecify.annotations.NullMarked;
