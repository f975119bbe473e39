/** The page of legions with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.legions.offline;

import org.jspecify.annotations.NullMarked;
