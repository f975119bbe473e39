/** Snake's page with its own room, for play with no server. */
@NullMarked
package dev.tactus.examples.snake.offline;

import org.jspecify.annotations.NullMarked;
