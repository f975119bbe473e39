package dev.tactus.examples.snake.rules;

import dev.tactus.engine.Input;

/** All that a player can send. */
@Input
public sealed interface Move {
  record Turn(Heading heading) implements Move {}

  record Respawn() implements Move {}
}
