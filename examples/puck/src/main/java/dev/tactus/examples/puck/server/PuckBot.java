package dev.tactus.examples.puck.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;

/** Guards its goal, a little slow to react. */
public final class PuckBot implements Bot<Rink, Steer> {
  @Override
  public void act(Rink rink, PlayerId me, Controls<Steer> controls) {
    Rink.Box box = rink.boxes.get(me);
    if (box == null || controls.random().nextInt(5) > 0) {
      return;
    }
    double goalX = box.team * Rink.WIDTH;
    double guardX = goalX + (rink.puck.x - goalX) / 3;
    var steer = new Steer(towards(guardX - box.x), towards(rink.puck.y - box.y));
    if (!steer.equals(box.steer)) {
      controls.send(steer);
    }
  }

  private static int towards(double gap) {
    return Math.abs(gap) < Rink.Box.SIZE / 2.0 ? 0 : (int) Math.signum(gap);
  }
}
