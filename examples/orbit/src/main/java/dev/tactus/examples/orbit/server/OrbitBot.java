package dev.tactus.examples.orbit.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.GameMath;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Ape;
import dev.tactus.examples.orbit.rules.Banana;
import dev.tactus.examples.orbit.rules.Space;
import dev.tactus.rng.Arc4Random;
import java.util.List;

/**
 * Strolls and zaps, stops, imagines a few random throws, and makes the one that passes nearest an
 * enemy.
 */
public final class OrbitBot implements Bot<Space, Action> {
  private static final int STROLL_TICKS = 50;

  // It imagines one throw in each of these ticks. More would make it a better shot.
  private static final int AIM_TICKS = 20;
  private static final int FORESIGHT_TICKS = 100;

  private int ticks;
  private Action.Throw best = new Action.Throw(0, 1);
  private double bestMiss;

  @Override
  public void act(Space space, PlayerId me, Controls<Action> controls) {
    Ape ape = space.apeOf(me);
    if (ape == null) {
      return;
    }
    Arc4Random random = controls.random();
    int step = ticks++ % (STROLL_TICKS + AIM_TICKS + 2);
    if (step == 0) {
      controls.send(new Action.Walk(random.nextBoolean() ? 1 : -1));
    } else if (step == STROLL_TICKS / 2 && space.tick() >= ape.rechargedAtTick) {
      Ape target = random.pick(space.apes);
      double radians = GameMath.atan2(target.y - ape.y, target.x - ape.x);
      if (!target.player.equals(me)) {
        controls.send(new Action.Zap(radians, space.tick(), List.of(me)));
      }
    } else if (step == STROLL_TICKS) {
      controls.send(new Action.Walk(0));
      bestMiss = Double.POSITIVE_INFINITY;
    } else if (step > STROLL_TICKS + AIM_TICKS) {
      controls.send(best);
    } else if (step > STROLL_TICKS) {
      var aim = new Action.Throw(random.nextDouble(-Math.PI, Math.PI), random.nextDouble());
      double miss = miss(space, ape, aim);
      if (miss < bestMiss) {
        best = aim;
        bestMiss = miss;
      }
    }
  }

  private static double miss(Space space, Ape thrower, Action.Throw aim) {
    Banana banana = Banana.thrown(thrower, aim);
    double nearest = Double.MAX_VALUE;
    while (banana.ageTicks < FORESIGHT_TICKS && !space.isUnderground(banana.x, banana.y)) {
      banana.fly(space.planets);
      for (Ape ape : space.apes) {
        if (!ape.player.equals(thrower.player)) {
          nearest = Math.min(nearest, ape.distanceTo(banana));
        }
      }
    }
    return nearest;
  }
}
