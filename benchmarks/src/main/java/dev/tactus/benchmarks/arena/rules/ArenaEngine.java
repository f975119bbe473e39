package dev.tactus.benchmarks.arena.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.rng.Arc4Random;

/** The arena's rules. */
public final class ArenaEngine implements Engine<Arena, Turn> {
  public static final Game<Arena, Turn> ARENA_0 = game(0);
  public static final Game<Arena, Turn> ARENA_200 = game(200);
  public static final Game<Arena, Turn> ARENA_2000 = game(2000);

  public static final int PLAYERS = 8;
  public static final int RUNNER_SPEED = 4;
  private static final int MAX_SPEED = 8;

  private final int entityCount;

  private ArenaEngine(int entityCount) {
    this.entityCount = entityCount;
  }

  /** Returns the arena with {@code entityCount} entities. */
  public static Game<Arena, Turn> game(int entityCount) {
    return Game.builder("arena-" + entityCount, ArenaCodec.INSTANCE, TurnCodec.INSTANCE)
        .engine(new ArenaEngine(entityCount))
        .players(1, PLAYERS)
        .build();
  }

  @Override
  public void setUp(Arena arena, Setup setup) {
    Arc4Random random = arena.random();
    for (int count = 0; count < entityCount; count++) {
      var entity = new Arena.Entity();
      entity.x = random.nextInt(Arena.SIZE);
      entity.y = random.nextInt(Arena.SIZE);
      entity.vx = velocity(random);
      entity.vy = velocity(random);
      arena.entities.add(entity);
    }
  }

  private static int velocity(Arc4Random random) {
    return random.nextInt(1, MAX_SPEED + 1) * (random.nextBoolean() ? 1 : -1);
  }

  @Override
  public void update(Arena arena) {
    for (int at = 0; at < arena.entities.size(); at++) {
      Arena.Entity entity = arena.entities.get(at);
      entity.x += entity.vx;
      entity.y += entity.vy;
      if (entity.x < 0 || entity.x >= Arena.SIZE) {
        entity.vx = -entity.vx;
        entity.x += entity.vx;
      }
      if (entity.y < 0 || entity.y >= Arena.SIZE) {
        entity.vy = -entity.vy;
        entity.y += entity.vy;
      }
    }
    for (int at = 0; at < arena.runners.size(); at++) {
      Arena.Runner runner = arena.runners.get(at);
      runner.x = Math.floorMod(runner.x + runner.heading.dx * RUNNER_SPEED, Arena.SIZE);
      runner.y = Math.floorMod(runner.y + runner.heading.dy * RUNNER_SPEED, Arena.SIZE);
    }
  }

  @Override
  public void handle(Arena arena, Event<Turn> event) {
    for (int at = 0; at < arena.runners.size(); at++) {
      Arena.Runner runner = arena.runners.get(at);
      if (runner.player.equals(event.sender())) {
        runner.heading = event.input();
      }
    }
  }

  @Override
  public void handleServerEvent(Arena arena, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      var runner = new Arena.Runner(joined.player());
      runner.x = arena.random().nextInt(Arena.SIZE);
      runner.y = arena.random().nextInt(Arena.SIZE);
      arena.runners.add(runner);
    } else if (event instanceof RoomEvent.Left left) {
      arena.runners.removeIf(runner -> runner.player.equals(left.player()));
    }
  }
}
