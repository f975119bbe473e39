package dev.tactus.examples.snake.rules;

/** The four ways that a snake can go. */
public enum Heading {
  UP(0, -1),
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0);

  public final int dx;
  public final int dy;

  Heading(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public boolean crosses(Heading other) {
    return dx * other.dx + dy * other.dy == 0;
  }
}
