package dev.tactus.benchmarks.scale;

import static dev.tactus.benchmarks.arena.rules.ArenaEngine.ARENA_200;
import static dev.tactus.benchmarks.scale.Stage.PLAYER;
import static dev.tactus.benchmarks.scale.Stage.pause;
import static dev.tactus.benchmarks.scale.Stage.time;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.Setup;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lobby.NewRoom;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What a join into a large state does to the rooms on the same loop. */
final class LargeJoin {
  private static final int ENTITIES_PER_MEGABYTE = 168_000;
  private static final int JOINS = 5;

  /** Entities that stand still, so that only joining costs anything. */
  private record Scenery(int megabytes) implements Engine<Arena, Turn> {
    @Override
    public void setUp(Arena arena, Setup setup) {
      ArenaEngine.game(megabytes * ENTITIES_PER_MEGABYTE).engine().setUp(arena, setup);
    }

    Game<Arena, Turn> game() {
      return Game.builder("large", ARENA_200.stateCodec(), ARENA_200.inputCodec())
          .engine(this)
          .build();
    }
  }

  private LargeJoin() {}

  static void measure(Path folder, int megabytes) {
    try (var stage = new Stage(folder, List.of(ARENA_200, new Scenery(megabytes).game()))) {
      IntStream.range(0, 20).forEach(at -> stage.join(ARENA_200, PLAYER.withRoom("r" + at), 8));
      pause(10_000);
      Runnable create = () -> stage.server.lobby().create(NewRoom.named("large", "main")).join();
      String creating = stage.measure(ARENA_200, () -> time("Creating it", create));
      System.out.println("20 rooms, while one of " + megabytes + " MB is created: " + creating);
      pause(10_000);
      String joining = stage.measure(ARENA_200, () -> joinFromOutside(stage, megabytes));
      System.out.println("While it is joined: " + joining);
    }
  }

  /** In this process, the joiner's garbage would stop the server too. */
  private static void joinFromOutside(Stage stage, int megabytes) {
    try {
      Stage.anotherJvm(LargeJoin.class, stage.server.address(), megabytes)
          .inheritIO()
          .start()
          .onExit()
          .join();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Joins the server at an address, whose state has so many megabytes, a few times. */
  public static void main(String[] arguments) {
    Game<Arena, Turn> game = new Scenery(Integer.parseInt(arguments[1])).game();
    for (int join = 0; join < JOINS; join++) {
      time("Joining it", () -> TactusClient.join(game, arguments[0], PLAYER).close());
      pause(1_000);
    }
  }
}
