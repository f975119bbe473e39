package dev.tactus.examples.tanks.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Routes;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Tank;
import dev.tactus.rng.Arc4Random;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Closes in on the weakest enemy, fires, and backs away with the steps that it has left. */
public final class TanksBot implements Bot<Battle, Order> {
  // Slow enough for a person to follow.
  private static final int PAUSE_TICKS = 20;
  private static final Comparator<Tank> BY_STAMINA = Comparator.comparingInt(tank -> tank.stamina);

  private int waitedTicks;

  @Override
  public void act(Battle battle, PlayerId me, Controls<Order> controls) {
    if (battle.isTurnOf(me) && ++waitedTicks >= PAUSE_TICKS) {
      waitedTicks = 0;
      controls.send(nextOrder(battle, controls.random()));
    }
  }

  /** Returns a good order for the side whose turn it is. */
  public static Order nextOrder(Battle battle, Arc4Random random) {
    for (Tank tank : battle.army(battle.turn)) {
      List<Tank> targets = battle.targetsOf(tank);
      if (!targets.isEmpty()) {
        return new Order.Shoot(tank.id, Collections.min(targets, BY_STAMINA).id);
      }
      Square best = bestSquare(battle, tank, random);
      if (!best.equals(tank.square)) {
        return new Order.Move(tank.id, best);
      }
    }
    return new Order.EndTurn();
  }

  private static Square bestSquare(Battle battle, Tank tank, Arc4Random random) {
    List<Tank> enemies = battle.army(tank.side.enemy());
    var toPrey = new Routes(Collections.min(enemies, BY_STAMINA).square, battle.terrain::isOpen);
    List<Square> choices = battle.movesOf(tank);
    random.shuffle(choices);
    // First, so that it stays put when no move is better.
    choices.add(0, tank.square);
    return Collections.min(
        choices,
        Comparator.comparingInt(
            square -> {
              int gap = gapToNearest(enemies, square);
              if (!tank.loaded) {
                return -gap;
              }
              return toPrey.stepsTo(square) + (gap <= Tank.RANGE_SQUARES ? 0 : Square.COUNT);
            }));
  }

  private static int gapToNearest(List<Tank> enemies, Square square) {
    int gap = Integer.MAX_VALUE;
    for (Tank enemy : enemies) {
      gap = Math.min(gap, square.distanceTo(enemy.square));
    }
    return gap;
  }
}
