package dev.tactus.examples.legions.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.rules.Fort;
import dev.tactus.examples.legions.rules.March;
import dev.tactus.examples.legions.rules.Soldier;
import dev.tactus.rng.Arc4Random;
import java.util.List;

/** Looks at its cohorts in turn, and sends an idle one to a near fort that it is likely to win. */
public final class LegionsBot implements Bot<Campaign, March> {
  private static final int THINK_TICKS = 8;
  private static final int WATCH_RADIUS = 2 * Fort.RADIUS;

  private int ticks;

  @Override
  public void act(Campaign campaign, PlayerId me, Controls<March> controls) {
    Army army = campaign.armyOf(me);
    if (army == null || ++ticks % THINK_TICKS != 0) {
      return;
    }
    int index = ticks / THINK_TICKS % Army.COHORTS;
    Cohort cohort = army.cohorts.get(index);
    if (cohort.soldiers.isEmpty() || cohort.isFighting() || cohort.isMarching()) {
      return;
    }
    Arc4Random random = controls.random();
    Fort best = campaign.forts.get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (Fort fort : campaign.forts) {
      double appeal = appeal(campaign, cohort, fort) + random.nextDouble(0, 60);
      if (appeal > most) {
        best = fort;
        most = appeal;
      }
    }
    if (distance(cohort, best) > Fort.RADIUS) {
      int x = best.spot.x() + random.nextInt(-4, 5);
      int y = best.spot.y() + random.nextInt(-4, 5);
      controls.send(new March(List.of(index), x, y));
    }
  }

  /** Returns how far, in squares, a fort is worth going out of one's way. */
  private static double appeal(Campaign campaign, Cohort cohort, Fort fort) {
    boolean isOurs = cohort.army.equals(fort.holder);
    boolean isWeak = cohort.soldiers.size() < Cohort.SOLDIERS * 2 / 3;
    double appeal = (isOurs == isWeak ? 130 : 0) - distance(cohort, fort);
    if (!isOurs && distance(cohort, fort) <= Fort.RADIUS) {
      appeal += 200;
    }
    for (Soldier other : campaign.crowd().near(fort.spot.x(), fort.spot.y(), WATCH_RADIUS)) {
      if (other.cohort.army.opposes(cohort.army)) {
        appeal += other.cohort.troop.beats(cohort.troop) ? -1 : 0.5;
      }
    }
    return appeal;
  }

  private static double distance(Cohort cohort, Fort fort) {
    return cohort.distanceTo(fort.spot.middleX(), fort.spot.middleY());
  }
}
