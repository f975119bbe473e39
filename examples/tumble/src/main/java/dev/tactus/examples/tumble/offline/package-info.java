/** The page of tumble with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.tumble.offline;

import org.jspecify.annotations.NullMarked;
