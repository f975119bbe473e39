package dev.tactus.endtoend.cluster;

import static dev.tactus.endtoend.cluster.NodeProcess.EVENTUALLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.postgres.PostgresStore;
import dev.tactus.postgres.fixture.PostgresServer;
import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.RoomWrite.Kind;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.NodeStore;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Writes to each store as busy rooms do, and prints what that costs. It runs only when named:
 * {@code -Dtest=StoreBenchmark}, with {@code -Drooms=40,1000} and {@code -Dseconds=20}.
 */
class StoreBenchmark {
  private static final int TICKS_PER_SECOND = 30;
  private static final int CHANGES_PER_SECOND = 22;
  private static final int TICKS_PER_SNAPSHOT = 30 * TICKS_PER_SECOND;
  private static final int WARM_UP_SECONDS = 10;
  private static final byte[] CHANGE = new byte[20];
  private static final byte[] SNAPSHOT = new byte[3000];

  private final int seconds = Integer.getInteger("seconds", 20);
  private final Random random = new Random(1);
  private volatile LongStream.Builder lagsNanos = LongStream.builder();

  @TempDir Path folder;

  private final class Writer implements Lease.Listener {
    private final Queue<long[]> unstored = new ConcurrentLinkedQueue<>();
    private final int snapshotTick = random.nextInt(TICKS_PER_SNAPSHOT);
    private Lease lease;
    private long sequence;

    void tick(int tick) {
      boolean whole = sequence == 0 || tick % TICKS_PER_SNAPSHOT == snapshotTick;
      if (whole || random.nextInt(TICKS_PER_SECOND) < CHANGES_PER_SECOND) {
        unstored.add(new long[] {sequence, System.nanoTime()});
        Kind kind = whole ? Kind.SNAPSHOT : Kind.CHANGES;
        lease.append(new RoomWrite(kind, sequence++, tick, whole ? SNAPSHOT : CHANGE));
      }
    }

    @Override
    public void stored(RoomWrite write) {
      while (!unstored.isEmpty() && unstored.peek()[0] <= write.sequence()) {
        lagsNanos.add(System.nanoTime() - unstored.peek()[1]);
        unstored.remove();
      }
    }

    @Override
    public void lost() {}
  }

  @ParameterizedTest
  @ValueSource(strings = {"memory", "sqlite", "redis", "postgres"})
  void busyRooms(String kind) throws IOException {
    // PostgreSQL may run as another user.
    assertThat(folder.toFile().setExecutable(true, false)).isTrue();
    for (String count : System.getProperty("rooms", "40,1000").split(",", -1)) {
      int rooms = Integer.parseInt(count);
      Path data = Files.createTempDirectory(folder, kind);
      try (RedisServer redis = kind.equals("redis") ? new RedisServer(data) : null;
          PostgresServer postgres = kind.equals("postgres") ? new PostgresServer(data) : null;
          RoomStore store =
              switch (kind) {
                case "redis" -> RedisStore.connect(redis.uri());
                case "postgres" -> PostgresStore.connect(postgres.uri());
                case "sqlite" -> RoomStore.inFolder(data);
                default -> RoomStore.inMemory();
              }) {
        measure(kind, store, rooms);
      }
    }
  }

  private void measure(String kind, RoomStore store, int rooms) {
    List<Writer> writers = new ArrayList<>();
    for (int at = 0; at < rooms; at++) {
      var writer = new Writer();
      Claim claim =
          NodeStore.of(store)
              .claim(new RoomName("g" + rooms, "r" + at), true, "here", writer)
              .join();
      writer.lease = ((Claim.Granted) claim).lease();
      writers.add(writer);
    }
    lagsNanos = LongStream.builder();
    play(store, writers, 0, WARM_UP_SECONDS);
    lagsNanos = LongStream.builder();
    long writerBefore = writerCpuNanos();
    play(store, writers, WARM_UP_SECONDS, seconds);
    long[] lags = lagsNanos.build().sorted().toArray();

    assertThat(NodeStore.of(store).fault()).isEmpty();
    System.out.printf(
        "%-6s %6d rooms, %6d writes/s: CPU ms a room-second %.4f;"
            + " lag ms median %.2f, p99 %.2f, worst %.1f%n",
        kind,
        rooms,
        lags.length / seconds,
        (writerCpuNanos() - writerBefore) / 1e6 / rooms / seconds,
        lags[lags.length / 2] / 1e6,
        lags[(int) (lags.length * 0.99)] / 1e6,
        lags[lags.length - 1] / 1e6);
  }

  private static void play(RoomStore store, List<Writer> writers, int fromSecond, int seconds) {
    long startNanos = System.nanoTime();
    for (int at = 0; at < seconds * TICKS_PER_SECOND; at++) {
      long dueNanos = startNanos + at * 1_000_000_000L / TICKS_PER_SECOND;
      LockSupport.parkNanos(dueNanos - System.nanoTime());
      int tick = fromSecond * TICKS_PER_SECOND + at;
      writers.forEach(writer -> writer.tick(tick));
      NodeStore.of(store).flush();
    }
    EVENTUALLY.until(() -> writers.stream().allMatch(writer -> writer.unstored.isEmpty()));
  }

  private static long writerCpuNanos() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("tactus-store-writer"))
        .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
        .sum();
  }
}
