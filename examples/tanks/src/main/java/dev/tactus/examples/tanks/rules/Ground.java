package dev.tactus.examples.tanks.rules;

/** What covers a square. Tanks can enter only a plain. */
public enum Ground {
  PLAIN,
  MOUNTAIN,
  WATER
}
