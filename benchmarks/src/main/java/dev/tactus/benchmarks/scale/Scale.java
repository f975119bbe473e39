package dev.tactus.benchmarks.scale;

import static dev.tactus.benchmarks.arena.rules.ArenaEngine.ARENA_200;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.Setup;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lobby.NewRoom;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Times a node at four extremes. */
public final class Scale {
  private static final List<String> CASES = List.of("idle", "players", "spectators", "large");
  private static final int IDLE_ROOMS = 10_000;
  private static final JoinOptions PLAYER = JoinOptions.defaults().withRoom("main");

  private Scale() {}

  /** Runs the cases named after the folder, or all of them, and prints their figures. */
  public static void main(String[] arguments) throws IOException {
    List<String> named = Arrays.stream(arguments).skip(1).toList();
    if (arguments.length == 0 || !CASES.containsAll(named)) {
      throw new IllegalArgumentException("Give a folder for the stores, then any of " + CASES);
    }
    for (String name : named.isEmpty() ? CASES : named) {
      Path folder = Files.createTempDirectory(Path.of(arguments[0]), name);
      switch (name) {
        case "idle" -> idleRooms(folder);
        case "players" -> crowd(folder, 256, 0);
        case "spectators" -> crowd(folder, 8, 2_000);
        default -> largeState(folder);
      }
    }
  }

  private static void idleRooms(Path folder) {
    Game<Arena, Turn> game = withSeats(ArenaEngine.ARENA_0, 8);
    var stage = new Stage(folder, List.of(game));
    long heapBefore = heapBytes();
    time(
        "Creating 10,000 rooms",
        () ->
            IntStream.range(0, IDLE_ROOMS)
                .mapToObj(at -> stage.server.lobby().create(NewRoom.named(game.name(), "r" + at)))
                .toList()
                .forEach(CompletableFuture::join));
    pause(3_000);
    System.out.println("Heap for each: " + (heapBytes() - heapBefore) / IDLE_ROOMS + " bytes");
    System.out.println("All idle: " + stage.measure(game, () -> pause(5_000)));
    time("Listing them", () -> stage.server.lobby().rooms().join());
    time("Saving them", stage::close);
    try (var restarted = new Stage(folder, List.of(game))) {
      time(
          "Loading them",
          () -> {
            while (restarted.server.lobby().localRooms().size() < IDLE_ROOMS) {
              pause(100);
            }
          });
    }
  }

  private static void crowd(Path folder, int players, int spectators) {
    Game<Arena, Turn> game = withSeats(ARENA_200, players);
    try (var stage = new Stage(folder, List.of(game))) {
      time(
          "Joining " + players + " players and " + spectators + " spectators",
          () -> {
            stage.join(game, PLAYER, players);
            for (int joined = 0; joined < spectators; joined += 100) {
              stage.join(game, PLAYER.asSpectator(), 100);
            }
          });
      pause(10_000);
      System.out.println("Playing: " + stage.measure(game, () -> pause(10_000)));
    }
  }

  private static void largeState(Path folder) {
    Game<Arena, Turn> large =
        Game.builder("large", ARENA_200.stateCodec(), ARENA_200.inputCodec())
            .engine(new Scenery())
            .build();
    try (var stage = new Stage(folder, List.of(ARENA_200, large))) {
      IntStream.range(0, 20).forEach(at -> stage.join(ARENA_200, PLAYER.withRoom("r" + at), 8));
      stage.server.lobby().create(NewRoom.named(large.name(), "main")).join();
      pause(5_000);
      System.out.println(
          "20 rooms beside a 5 MB one: " + stage.measure(ARENA_200, () -> pause(5_000)));
      Runnable joinOnce =
          () -> {
            try (var joiner = TactusClient.join(large, stage.server.address(), PLAYER)) {
              System.out.print(joiner.bytesReceived() + " bytes. ");
            }
          };
      try (var neighbour =
          TactusClient.join(
              ARENA_200, stage.server.address(), PLAYER.withRoom("r0").asSpectator())) {
        for (int round = 0; round < 3; round++) {
          var gaps = new Gaps();
          neighbour.addListener(gaps);
          time("Joining it", joinOnce);
          pause(1_000);
          System.out.println(
              "  A neighbour's longest gap: " + gaps.longestNanos.get() / 1_000_000 + " ms");
        }
      }
    }
  }

  /** Five megabytes of entities that stand still, so that only joining costs anything. */
  private static final class Scenery implements Engine<Arena, Turn> {
    @Override
    public void setUp(Arena arena, Setup setup) {
      ArenaEngine.game(840_000).engine().setUp(arena, setup);
    }
  }

  /** Notes the longest time between two frames. */
  private static final class Gaps implements ClientListener<Arena> {
    final AtomicLong longestNanos = new AtomicLong();
    private long lastNanos = System.nanoTime();

    @Override
    public void onConfirmed(Arena state) {
      longestNanos.accumulateAndGet(System.nanoTime() - lastNanos, Math::max);
      lastNanos = System.nanoTime();
    }
  }

  private static Game<Arena, Turn> withSeats(Game<Arena, Turn> game, int seats) {
    return Game.builder(game.name(), game.stateCodec(), game.inputCodec())
        .engine(game.engine())
        .players(1, seats)
        .build();
  }

  private static void time(String what, Runnable work) {
    long start = System.nanoTime();
    work.run();
    System.out.println(what + ": " + (System.nanoTime() - start) / 1_000_000 + " ms");
  }

  private static long heapBytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static void pause(int millis) {
    long end = System.nanoTime() + millis * 1_000_000L;
    while (end - System.nanoTime() > 0) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }
}
