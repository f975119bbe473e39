package dev.tactus.examples.puck.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.examples.puck.rules.Rink.Box;
import dev.tactus.examples.puck.rules.Rink.Disc;
import java.util.List;

/** Moves the puck and counts the goals. */
final class PuckEngine implements Engine<Rink, Steer> {
  private static final int FACE_OFF_TICKS = 30;
  private static final double SPEED = 7;
  private static final double REACH = Box.SIZE / 2.0 + Disc.RADIUS;

  @Override
  public void setUp(Rink rink, Setup setup) {
    faceOff(rink, rink.random().nextInt(2));
  }

  @Override
  public void handleServerEvent(Rink rink, ServerEvent event) {
    if (event instanceof RoomEvent.Left && rink.phase() == Phase.RUNNING) {
      // A team that has nobody left forfeits.
      if (rink.team(0).isEmpty() || rink.team(1).isEmpty()) {
        rink.finish(new Result(List.copyOf(rink.boxes.keySet())));
      }
    }
  }

  @Override
  public void update(Rink rink) {
    if (rink.tick() < rink.faceOffTick) {
      return;
    }
    Disc puck = rink.puck;
    puck.x += puck.vx;
    puck.y += puck.vy;
    for (Box box : rink.boxes.values()) {
      if (touches(puck, box)) {
        bounce(puck, box);
        rink.emit(Knock.BOX);
      }
    }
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
    squirtIfPinned(rink, puck);
  }

  private static boolean touches(Disc puck, Box box) {
    return Math.abs(puck.x - box.x) < REACH && Math.abs(puck.y - box.y) < REACH;
  }

  /** Reflects the puck off the nearest side of a box. Hits off centre send it away at an angle. */
  private static void bounce(Disc puck, Box box) {
    double dx = puck.x - box.x;
    double dy = puck.y - box.y;
    if (Math.abs(dy) <= Math.abs(dx)) {
      puck.x = box.x + StrictMath.copySign(REACH, dx);
      puck.vx = StrictMath.copySign(SPEED, dx);
      puck.vy = Math.max(-SPEED, Math.min(SPEED, puck.vy + dy / 8));
    } else {
      puck.y = box.y + StrictMath.copySign(REACH, dy);
      puck.vy = StrictMath.copySign(Math.max(Math.abs(puck.vy), SPEED / 2), dy);
    }
  }

  /** A puck that a box presses against the wall, or another box, shoots out towards the middle. */
  private static void squirtIfPinned(Rink rink, Disc puck) {
    double vx = StrictMath.copySign(SPEED, Rink.WIDTH / 2.0 - puck.x);
    double vy = StrictMath.copySign(SPEED / 2, Rink.HEIGHT / 2.0 - puck.y);
    while (rink.boxes.values().stream().anyMatch(box -> touches(puck, box))) {
      puck.vx = vx;
      puck.vy = vy;
      puck.x += vx;
      puck.y += vy;
    }
  }

  private static void score(Rink rink, int team) {
    rink.emit(Knock.GOAL);
    faceOff(rink, 1 - team);
    if (++rink.goals[team] == Rink.GOALS_TO_WIN) {
      rink.finish(new Result(rink.team(team)));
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
