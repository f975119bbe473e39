/** The page of orbit with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.orbit.offline;

import org.jspecify.annotations.NullMarked;
