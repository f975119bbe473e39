/** The page of tanks with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.tanks.offline;

import org.jspecify.annotations.NullMarked;
