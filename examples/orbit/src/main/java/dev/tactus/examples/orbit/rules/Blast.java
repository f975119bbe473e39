package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.Effect;

/** A banana exploded, and caught this many apes. */
public record Blast(double x, double y, int hits) implements Effect {
  public static final double RADIUS = 17;
}
