package dev.tactus.engine;

/** A place, in the game's own units. A flat game leaves {@code z} at 0. */
public record Position(double x, double y, double z) {
  /** Makes a place in a flat game. */
  public Position(double x, double y) {
    this(x, y, 0);
  }

  /** Returns the place that is {@code share} of the way to {@code other}. */
  public Position towards(Position other, double share) {
    return new Position(
        x + (other.x - x) * share, y + (other.y - y) * share, z + (other.z - z) * share);
  }

  /** Returns this place, moved as far as {@code to} lies from {@code from}. */
  public Position shifted(Position from, Position to) {
    return new Position(x + (to.x - from.x), y + (to.y - from.y), z + (to.z - from.z));
  }

  /** Returns the length of the straight line to {@code other}. */
  public double distanceTo(Position other) {
    double dx = other.x - x;
    double dy = other.y - y;
    double dz = other.z - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }
}
