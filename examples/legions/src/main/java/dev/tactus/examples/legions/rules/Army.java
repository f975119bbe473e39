package dev.tactus.examples.legions.rules;

import dev.tactus.engine.PlayerId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side. */
public final class Army {
  public static final int COHORTS = 10;

  /** 0 in the west, and 1 in the east. */
  public final int side;

  public final List<Cohort> cohorts = new ArrayList<>();
  public @Nullable PlayerId general;
  public int points;

  Army(int side) {
    this.side = side;
  }

  public boolean opposes(@Nullable Army other) {
    return other != null && other.side != side;
  }

  public int strength() {
    return cohorts.stream().mapToInt(cohort -> cohort.soldiers.size()).sum();
  }
}
