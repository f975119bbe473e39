package dev.tactus.examples.legions.rules;

import dev.tactus.engine.Effect;

/** News from the field, about the army of one {@link Army#side}. */
public record Tidings(Kind kind, int side, Spot spot) implements Effect {
  /** What happened. */
  public enum Kind {
    FORT_TAKEN,
    COHORT_LOST
  }
}
