package dev.tactus.endtoend.cluster;

import static dev.tactus.endtoend.cluster.NodeProcess.EVENTUALLY;
import static dev.tactus.examples.snake.rules.SnakeGame.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.NodeStore;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times how long a server takes to load rooms that crashed just before their next snapshot, which
 * is the worst case. It runs only when named: {@code -Dtest=RecoveryBenchmark}.
 */
class RecoveryBenchmark implements Lease.Listener {
  private static final int ROOMS = Integer.getInteger("rooms", 1000);
  private static final int PLAYERS = 8;
  private static final int LAST_TICK = 870;
  private static final int INPUT_INTERVAL_MILLIS = 200;

  @Test
  void roomsOfSnake(@TempDir Path folder) throws InterruptedException {
    List<RoomWrite> match = playOneMatch();
    measure("SQLite", () -> RoomStore.inFolder(folder.resolve("data")), match);
    try (var redis = new RedisServer(folder)) {
      measure("Redis", () -> RedisStore.connect(redis.uri()), match);
    }
  }

  private static List<RoomWrite> playOneMatch() throws InterruptedException {
    try (var store = RoomStore.inMemory();
        var server = TactusServer.create(c -> c.game(GAME).store(store).port(0)).start()) {
      List<Witness> players =
          Stream.generate(() -> new Witness(server.address(), "match", new ConcurrentHashMap<>()))
              .limit(PLAYERS)
              .toList();
      while (players.get(0).status().confirmedTick() < LAST_TICK) {
        for (Witness player : players) {
          player.move();
          Thread.sleep(INPUT_INTERVAL_MILLIS / PLAYERS);
        }
      }
      List<RoomWrite> writes =
          NodeStore.of(store)
              .archive()
              .read(store.history().join().get(0).id())
              .orElseThrow()
              .writes();
      players.forEach(Witness::close);
      return writes.stream()
          .takeWhile(it -> it.sequence() == 0 || it.kind() == RoomWrite.Kind.CHANGES)
          .toList();
    }
  }

  @SuppressWarnings("try") // The server only has to run.
  private void measure(String kind, Supplier<RoomStore> open, List<RoomWrite> match) {
    try (RoomStore store = open.get()) {
      for (int at = 0; at < ROOMS; at++) {
        copy(match, store, "copy-" + at);
      }
    }
    var meters = new SimpleMeterRegistry();
    Duration cpuBefore = cpu();
    long startNanos = System.nanoTime();
    try (RoomStore store = open.get();
        var server =
            TactusServer.create(c -> c.game(GAME).store(store).meters(meters).port(0)).start()) {
      EVENTUALLY.until(() -> meters.get("tactus.rooms").gauge().value() == ROOMS);
      System.out.printf(
          "%s: %d rooms of %d writes each loaded in %d ms, with %d ms of CPU%n",
          kind,
          ROOMS,
          match.size(),
          (System.nanoTime() - startNanos) / 1_000_000,
          cpu().minus(cpuBefore).toMillis());
      assertThat(NodeStore.of(store).list().join())
          .hasSize(ROOMS)
          .allMatch(room -> room.owner() != null);
    }
  }

  private void copy(List<RoomWrite> match, RoomStore store, String name) {
    Claim claim = NodeStore.of(store).claim(new RoomName(GAME.name(), name), true, "", this).join();
    Lease lease = ((Claim.Granted) claim).lease();
    RoomImage from = RoomImage.fromBytes(match.get(0).bytes());
    var renamed =
        new RoomImage(
            from.rules(),
            name,
            false,
            from.options(),
            from.tick(),
            from.hash(),
            from.state(),
            from.nextPlayer(),
            from.seats(),
            from.barred(),
            null);
    lease.append(new RoomWrite(RoomWrite.Kind.SNAPSHOT, 0, 0, renamed.toBytes()));
    match.stream().skip(1).forEach(lease::append);
    lease.release().join();
  }

  private static Duration cpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  @Override
  public void stored(RoomWrite write) {}

  @Override
  public void lost() {}
}
