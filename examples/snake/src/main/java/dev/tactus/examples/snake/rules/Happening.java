package dev.tactus.examples.snake.rules;

import dev.tactus.engine.Effect;
import dev.tactus.engine.PlayerId;

/** What the view marks with sparks. */
public record Happening(Kind kind, PlayerId player, int x, int y) implements Effect {
  public enum Kind {
    MEAL,
    CRASH
  }
}
