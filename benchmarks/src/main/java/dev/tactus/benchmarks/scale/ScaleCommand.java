package dev.tactus.benchmarks.scale;

import static dev.tactus.benchmarks.arena.rules.ArenaEngine.ARENA_0;
import static dev.tactus.benchmarks.arena.rules.ArenaEngine.ARENA_200;
import static dev.tactus.benchmarks.scale.Stage.PLAYER;
import static dev.tactus.benchmarks.scale.Stage.pause;
import static dev.tactus.benchmarks.scale.Stage.time;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.engine.Game;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.lobby.NewRoom;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times a node at its extremes. */
@Command(name = "scale", description = "Time one event loop under extreme rooms.")
public final class ScaleCommand implements Callable<Integer> {
  private static final List<String> CASES =
      List.of("idle", "players", "spectators", "entities", "large", "graph", "season");

  /** These check the hashes. The rest of a room are {@link ThinClients}. */
  private static final int REAL_CLIENTS = 8;

  @Parameters(paramLabel = "CASE", description = "Of: ${DEFAULT-VALUE}.")
  List<String> cases = CASES;

  @Option(names = "--times", paramLabel = "N", description = "Multiplies each size.")
  int times = 1;

  @Option(names = "--out", paramLabel = "DIR", description = "For the stores.")
  Path out = Path.of("benchmarks", "target");

  @Override
  public Integer call() throws IOException {
    if (!CASES.containsAll(cases)) {
      throw new IllegalArgumentException("The cases are " + CASES + ".");
    }
    for (String name : cases) {
      Path folder = Files.createTempDirectory(Files.createDirectories(out), name);
      switch (name) {
        case "idle" -> idleRooms(folder, 10_000 * times);
        case "players" -> oneRoom(folder, ARENA_200, 256 * times, 0);
        case "spectators" -> oneRoom(folder, ARENA_200, 8, 2_000 * times);
        case "entities" -> oneRoom(folder, ArenaEngine.game(100_000 * times), 8, 0);
        case "graph" -> LargeGraph.measure(10_000 * times);
        case "season" -> new Season(folder, 400 * times).measure();
        default -> LargeJoin.measure(folder, 5 * times);
      }
    }
    return 0;
  }

  private static void idleRooms(Path folder, int count) {
    var stage = new Stage(folder, List.of(ARENA_0));
    long heapBefore = heapBytes();
    time(
        "Creating " + count + " rooms",
        () -> {
          for (int made = 0; made < count; made += 1_000) {
            IntStream.range(made, made + 1_000)
                .mapToObj(at -> stage.server.lobby().create(NewRoom.named("arena-0", "r" + at)))
                .toList()
                .forEach(CompletableFuture::join);
          }
        });
    pause(3_000);
    System.out.println("Heap for each: " + (heapBytes() - heapBefore) / count + " bytes");
    System.out.println("All idle: " + stage.measure(ARENA_0, () -> pause(5_000)));
    time("Listing them", () -> stage.server.lobby().rooms().join());
    time("Saving them", stage::close);
    try (var restarted = new Stage(folder, List.of(ARENA_0))) {
      time(
          "Loading them",
          () -> {
            while (restarted.server.lobby().localRooms().size() < count) {
              pause(250);
            }
          });
    }
  }

  private static void oneRoom(Path folder, Game<Arena, Turn> rules, int players, int spectators)
      throws IOException {
    Game<Arena, Turn> game =
        Game.builder(rules.name(), rules.stateCodec(), rules.inputCodec())
            .engine(rules.engine())
            .players(1, players)
            .build();
    try (var stage = new Stage(folder, List.of(game))) {
      stage.join(game, PLAYER, REAL_CLIENTS);
      int count = players - REAL_CLIENTS + spectators;
      Process thin =
          Stage.anotherJvm(
                  ThinClients.class,
                  stage.server.address(),
                  game.name(),
                  Fingerprint.of(game),
                  count,
                  spectators > 0)
              .start();
      try (BufferedReader says = thin.inputReader(StandardCharsets.UTF_8)) {
        Runnable awaitJoins = () -> System.out.println(says.lines().findFirst().orElseThrow());
        System.out.println("Meanwhile: " + stage.measure(game, () -> time("Joining", awaitJoins)));
        pause(10_000);
        System.out.println("Playing: " + stage.measure(game, () -> pause(10_000)));
        thin.getOutputStream().close();
        System.out.println("Thin clients lost: " + says.readLine());
      } finally {
        thin.destroy();
      }
    }
  }

  private static long heapBytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
