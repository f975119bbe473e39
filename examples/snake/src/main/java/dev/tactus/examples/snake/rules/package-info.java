/** Snake's state, inputs and rules, which run on the server and on every client. */
@NullMarked
package dev.tactus.examples.snake.rules;

import org.jspecify.annotations.NullMarked;
