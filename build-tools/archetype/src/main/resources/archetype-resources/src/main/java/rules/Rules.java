package ${package}.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameMath;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;

/** The rules. The server and every page run this same code, and so hold the same world. */
public final class Rules implements Engine<World, Steer> {
  public static final Game<World, Steer> GAME =
      Game.builder("${game}", WorldCodec.INSTANCE, SteerCodec.INSTANCE)
          .engine(new Rules())
          .players(1, 8)
          .build();

  private static final int SPEED = 6;
  private static final int COINS_TO_WIN = 10;

  @Override
  public void setUp(World world, Setup setup) {
    placeCoin(world);
  }

  @Override
  public void handleServerEvent(World world, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      var runner = new World.Runner();
      runner.x = world.random().nextInt(40, World.WIDTH - 40);
      runner.y = world.random().nextInt(40, World.HEIGHT - 40);
      world.runners.put(joined.player(), runner);
    } else if (event instanceof RoomEvent.Left left) {
      world.runners.remove(left.player());
    }
  }

  @Override
  public void validate(World world, Event<Steer> event) {
    Steer steer = event.input();
    InvalidEvent.require(isStep(steer.dx()) && isStep(steer.dy()), "That is no direction.");
  }

  @Override
  public void handle(World world, Event<Steer> event) {
    world.runners.get(event.sender()).heading = event.input();
  }

  @Override
  public void update(World world) {
    world.runners.forEach(
        (player, runner) -> {
          runner.x = clamp(runner.x + runner.heading.dx() * SPEED, World.WIDTH);
          runner.y = clamp(runner.y + runner.heading.dy() * SPEED, World.HEIGHT);
          double distance = GameMath.hypot(runner.x - world.coinX, runner.y - world.coinY);
          if (distance < 1.5 * World.Runner.RADIUS) {
            placeCoin(world);
            if (++runner.coins == COINS_TO_WIN) {
              world.finish(Result.win(player));
            }
          }
        });
  }

  private static void placeCoin(World world) {
    world.coinX = world.random().nextInt(20, World.WIDTH - 20);
    world.coinY = world.random().nextInt(20, World.HEIGHT - 20);
  }

  private static boolean isStep(int value) {
    return value >= -1 && value <= 1;
  }

  private static double clamp(double position, int size) {
    return Math.max(World.Runner.RADIUS, Math.min(size - World.Runner.RADIUS, position));
  }
}
