package dev.tactus.examples.legions.rules;

import java.util.ArrayList;
import java.util.List;

/** Soldiers who take orders together. Its place is its banner's, around which they form up. */
public final class Cohort extends Marcher {
  public static final int FILES = 5;
  public static final int SOLDIERS = FILES * FILES;

  private static final int MUSTER_TICKS = 12 * Legions.TICKS_PER_SECOND;
  private static final int HASTE_TICKS = 3 * Legions.TICKS_PER_SECOND;
  private static final int CALM_TICKS = 2 * Legions.TICKS_PER_SECOND;

  // Slower than its soldiers, so that those who fall behind catch up.
  private static final double BANNER_PACE = 0.85;

  public final Army army;
  public final Troop troop;

  /** In the order of their places in the ranks. */
  public final List<Soldier> soldiers = new ArrayList<>();

  private final Spot home;
  private int ticksToMuster;
  private int ticksOfHaste;
  private int ticksToCalm;
  private int recruits;

  Cohort(Army army, Troop troop, Spot home) {
    this.army = army;
    this.troop = troop;
    this.home = home;
    muster();
  }

  public boolean isFighting() {
    return ticksToCalm > 0;
  }

  public boolean isMarching() {
    return awaitsWayTo != null || !way().isEmpty();
  }

  /** A fresh order moves even a cohort that is fighting, which is how one retreats. */
  void marchTo(Spot goal) {
    awaitsWayTo = goal;
    ticksOfHaste = HASTE_TICKS;
  }

  void noteBlow() {
    ticksToCalm = CALM_TICKS;
  }

  void update() {
    if (soldiers.isEmpty()) {
      if (--ticksToMuster <= 0) {
        muster();
      }
      return;
    }
    if (!isFighting() || ticksOfHaste > 0) {
      advance(troop.squaresATick * BANNER_PACE);
    }
    ticksOfHaste = Math.max(0, ticksOfHaste - 1);
    ticksToCalm = Math.max(0, ticksToCalm - 1);
  }

  /** Removes the fallen, and returns whether they were the last. */
  boolean buryFallen() {
    boolean lost = soldiers.removeIf(soldier -> soldier.health <= 0) && soldiers.isEmpty();
    if (lost) {
      ticksToMuster = MUSTER_TICKS;
      follow(List.of());
    }
    return lost;
  }

  /** Adds a soldier, if the cohort lacks one and is at peace. */
  void replenish() {
    if (!soldiers.isEmpty() && soldiers.size() < SOLDIERS && !isFighting()) {
      enlist();
    }
  }

  private void muster() {
    x = home.middleX();
    y = home.middleY();
    ticksToCalm = 0;
    follow(List.of());
    while (soldiers.size() < SOLDIERS) {
      enlist();
    }
  }

  private void enlist() {
    soldiers.add(new Soldier(this, recruits++, soldiers.size()));
  }
}
