package dev.tactus.examples.tumble.rules;

import dev.tactus.engine.Effect;

/** Something to see and hear, at a place that is rounded to metres. */
public record Commotion(Kind kind, int x, int y) implements Effect {
  /** What happened. */
  public enum Kind {
    GRAB,
    SPLASH
  }

  static Commotion of(Kind kind, Crate crate) {
    return new Commotion(kind, (int) Math.round(crate.x()), (int) Math.round(crate.y()));
  }
}
