package dev.tactus.examples.legions.rules;

/** A square of the map. */
public record Spot(int x, int y) {
  static Spot at(double x, double y) {
    return new Spot((int) x, (int) y);
  }

  public double middleX() {
    return x + 0.5;
  }

  public double middleY() {
    return y + 0.5;
  }
}
