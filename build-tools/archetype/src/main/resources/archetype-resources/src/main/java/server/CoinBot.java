package ${package}.server;

import ${package}.rules.Steer;
import ${package}.rules.World;
import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;

/** Runs for the coin, and is slow enough to turn that a person can beat it. */
final class CoinBot implements Bot<World, Steer> {
  @Override
  public void act(World world, PlayerId me, Controls<Steer> controls) {
    World.Runner runner = world.runners.get(me);
    if (runner != null && controls.random().nextInt(4) == 0) {
      var steer = new Steer(towards(world.coinX - runner.x), towards(world.coinY - runner.y));
      if (!steer.equals(runner.heading)) {
        controls.send(steer);
      }
    }
  }

  private static int towards(double gap) {
    return Math.abs(gap) < World.Runner.RADIUS ? 0 : (int) Math.signum(gap);
  }
}
