package dev.tactus.examples.tanks.rules;

/** One of the two armies, named for where it begins. */
public enum Side {
  WEST,
  EAST;

  public Side enemy() {
    return this == WEST ? EAST : WEST;
  }
}
