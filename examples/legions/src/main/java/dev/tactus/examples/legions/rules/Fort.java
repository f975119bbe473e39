package dev.tactus.examples.legions.rules;

import org.jspecify.annotations.Nullable;

/** A place that earns its holder a point a second. An army takes it by standing there alone. */
public final class Fort {
  public static final int RADIUS = 9;
  public static final int SIEGE_SECONDS = 5;

  public final Spot spot;
  public @Nullable Army holder;
  public @Nullable Army besieger;
  public int siegeSeconds;

  Fort(Spot spot) {
    this.spot = spot;
  }

  /** Lets a second pass, and returns the army that took the fort in it, if one did. */
  @Nullable Army passSecond(Crowd crowd) {
    Army present = null;
    for (Soldier soldier : crowd.near(spot.middleX(), spot.middleY(), RADIUS)) {
      if (soldier.cohort.army.opposes(present)) {
        return null;
      }
      present = soldier.cohort.army;
    }
    if (present == null || present.equals(holder)) {
      besieger = null;
      siegeSeconds = 0;
      return null;
    }
    siegeSeconds = present.equals(besieger) ? siegeSeconds + 1 : 1;
    besieger = present;
    if (siegeSeconds < SIEGE_SECONDS) {
      return null;
    }
    holder = present;
    return holder;
  }
}
