/** What only the host of a snake room runs. */
@NullMarked
package dev.tactus.examples.snake.server;

import org.jspecify.annotations.NullMarked;
