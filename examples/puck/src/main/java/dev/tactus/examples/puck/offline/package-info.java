/** The page of puck with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.puck.offline;

import org.jspecify.annotations.NullMarked;
