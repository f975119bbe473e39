package dev.tactus.benchmarks.arena.rules;

import dev.tactus.engine.Input;

/** The direction that a player takes. */
@Input
public enum Turn {
  UP(0, -1),
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0);

  public final int dx;
  public final int dy;

  Turn(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }
}
