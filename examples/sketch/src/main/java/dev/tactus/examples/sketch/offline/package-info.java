/** The page of sketch with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.sketch.offline;

import org.jspecify.annotations.NullMarked;
