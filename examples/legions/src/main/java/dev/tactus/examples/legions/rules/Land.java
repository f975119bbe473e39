package dev.tactus.examples.legions.rules;

/** What a square of the map is. */
public enum Land {
  ROAD(4),
  GRASS(5),
  FOREST(9),
  ROCK(0),
  WATER(0);

  /** How long it takes to cross, against other land; 0 if it cannot be crossed. */
  final int effort;

  Land(int effort) {
    this.effort = effort;
  }

  /** Returns how fast it is crossed, against grass. */
  double pace() {
    return (double) GRASS.effort / effort;
  }
}
