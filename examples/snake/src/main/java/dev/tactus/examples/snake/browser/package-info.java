/** Snake's page. */
@NullMarked
package dev.tactus.examples.snake.browser;

import org.jspecify.annotations.NullMarked;
