package dev.tactus.examples.puck.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.engine.Setup;
import dev.tactus.examples.puck.rules.Rink.Box;
import dev.tactus.examples.puck.rules.Rink.Disc;
import java.util.ArrayList;
import java.util.List;

/** Moves the puck and counts the goals. */
final class PuckEngine implements Engine<Rink, Steer> {
  private static final int GOALS_TO_WIN = 5;
  private static final int FACE_OFF_TICKS = 30;
  private static final double SPEED = 7;

  @Override
  public void setUp(Rink rink, Setup setup) {
    faceOff(rink, rink.random().nextInt(2));
  }

  @Override
  public void update(Rink rink) {
    if (rink.tick() < rink.faceOffTick) {
      return;
    }
    Disc puck = rink.puck;
    puck.x += puck.vx;
    puck.y += puck.vy;
    rink.boxes.values().forEach(box -> bounce(puck, box));
    if (puck.y < Disc.RADIUS || puck.y > Rink.HEIGHT - Disc.RADIUS) {
      puck.y = puck.y < Disc.RADIUS ? Disc.RADIUS : Rink.HEIGHT - Disc.RADIUS;
      puck.vy = StrictMath.copySign(puck.vy, Rink.HEIGHT / 2.0 - puck.y);
    }
    if (puck.x < Disc.RADIUS || puck.x > Rink.WIDTH - Disc.RADIUS) {
      puck.x = puck.x < Disc.RADIUS ? Disc.RADIUS : Rink.WIDTH - Disc.RADIUS;
      puck.vx = StrictMath.copySign(puck.vx, Rink.WIDTH / 2.0 - puck.x);
      if (Math.abs(puck.y - Rink.HEIGHT / 2.0) < Rink.GOAL_WIDTH / 2.0) {
        score(rink, puck.vx > 0 ? 1 : 0);
      }
    }
  }

  /** Reflects the puck off the nearest side of a box. Hits off centre send it away at an angle. */
  private static void bounce(Disc puck, Box box) {
    double reach = Box.SIZE / 2.0 + Disc.RADIUS;
    double dx = puck.x - box.x;
    double dy = puck.y - box.y;
    if (Math.abs(dx) < reach && Math.abs(dy) <= Math.abs(dx)) {
      puck.x = box.x + StrictMath.copySign(reach, dx);
      puck.vx = StrictMath.copySign(SPEED, dx);
      puck.vy = Math.max(-SPEED, Math.min(SPEED, puck.vy + dy / 8));
    } else if (Math.abs(dx) < reach && Math.abs(dy) < reach) {
      puck.y = box.y + StrictMath.copySign(reach, dy);
      puck.vy = StrictMath.copySign(Math.max(Math.abs(puck.vy), SPEED / 2), dy);
    }
  }

  private static void score(Rink rink, int team) {
    faceOff(rink, 1 - team);
    if (++rink.goals[team] == GOALS_TO_WIN) {
      List<PlayerId> winners = new ArrayList<>(rink.boxes.keySet());
      winners.removeIf(player -> rink.boxOf(player).team != team);
      rink.finish(new Result(winners));
    }
  }

  private static void faceOff(Rink rink, int receivingTeam) {
    rink.boxes.values().forEach(box -> BoxEngine.place(rink, box));
    rink.puck.x = Rink.WIDTH / 2.0;
    rink.puck.y = Rink.HEIGHT / 2.0;
    rink.puck.vx = receivingTeam == 0 ? -SPEED / 2 : SPEED / 2;
    rink.puck.vy = rink.random().nextDouble(-2, 2);
    rink.faceOffTick = rink.tick() + FACE_OFF_TICKS;
  }
}
