package dev.tactus.examples.legions.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One unit. It keeps its place by its cohort's banner, unless an enemy is near. */
public final class Soldier extends Marcher {
  static final double WIDTH = 0.9;

  private static final double RANK_SPACING = 1.2;
  private static final double SIGHT = 8;
  private static final double LEASH = 13;
  private static final int LOOK_TICKS = 8;
  private static final int PATIENCE_TICKS = 20;

  public final Cohort cohort;

  /** Rises with each soldier that the cohort enlists. */
  public final int number;

  public int health;
  public int ticksToStrike;

  /** Whom it fights, who may have fallen in the last tick. */
  public @Nullable Soldier target;

  private int blockedTicks;

  Soldier(Cohort cohort, int number, int place) {
    this.cohort = cohort;
    this.number = number;
    health = cohort.troop.health;
    boolean hasRoom = Province.MAP.isOpen(placeX(place), placeY(place));
    x = hasRoom ? placeX(place) : cohort.x;
    y = hasRoom ? placeY(place) : cohort.y;
  }

  void update(int place, Crowd crowd, int tick) {
    ticksToStrike = Math.max(0, ticksToStrike - 1);
    if (distanceTo(cohort.x, cohort.y) > LEASH || (target != null && target.health <= 0)) {
      target = null;
    } else if ((tick + number) % LOOK_TICKS == 0) {
      target = crowd.nearestEnemy(this, Math.max(SIGHT, cohort.troop.reach));
    }
    if (target != null) {
      fight(target);
    } else if (!advance(cohort.troop.squaresATick)) {
      fallIn(place);
    }
    crowd.makeRoomFor(this);
  }

  private void fight(Soldier enemy) {
    Troop troop = cohort.troop;
    follow(List.of());
    if (distanceTo(enemy.x, enemy.y) > troop.reach) {
      stepTowards(enemy.x, enemy.y, troop.squaresATick);
    } else if (ticksToStrike == 0) {
      ticksToStrike = troop.strikeTicks;
      enemy.health -= troop.damageTo(enemy.cohort.troop);
      cohort.noteBlow();
    }
  }

  private void fallIn(int place) {
    double speed = cohort.troop.squaresATick;
    boolean moved =
        Province.MAP.isOpen(placeX(place), placeY(place))
            ? stepTowards(placeX(place), placeY(place), speed)
            : stepTowards(cohort.x, cohort.y, speed);
    blockedTicks = moved ? Math.max(0, blockedTicks - 1) : blockedTicks + 1;
    if (blockedTicks > PATIENCE_TICKS) {
      blockedTicks = 0;
      awaitsWayTo = Spot.at(cohort.x, cohort.y);
    }
  }

  private double placeX(int place) {
    int rank = place / Cohort.FILES - Cohort.FILES / 2;
    return cohort.x + (cohort.army.side == 0 ? -rank : rank) * RANK_SPACING;
  }

  private double placeY(int place) {
    int file = place % Cohort.FILES - Cohort.FILES / 2;
    return cohort.y + file * RANK_SPACING;
  }
}
