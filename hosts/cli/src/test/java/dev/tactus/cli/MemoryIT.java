package dev.tactus.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.server.fixture.HoardEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Twenty rooms play on a small heap while one other address takes all the memory that it can. */
@EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It connects from 127.0.0.2.")
class MemoryIT {
  private static final int ROOMS = 20;
  private static final int SECONDS_TO_FILL = 60;
  private static final int SECONDS_WHEN_FULL = Integer.getInteger("memory.seconds", 3);

  /** The budget is 61 MiB, and the share half of what the honest rooms leave. */
  private static final int NEAR_THE_SHARE_MIB = 27;

  /** Exports that were asked for are made one by one, though their clients have gone. */
  private static final Duration TIME_TO_END_EXPORTS = Duration.ofMinutes(4);

  private static final int MOST_SOCKETS = 5000;
  private static final double MIB = 1 << 20;

  @TempDir Path folder;

  private final List<BareClient> heavy = new ArrayList<>();

  @Test
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  void honestRoomsKeepTheirPaceAndTheHeapReturnsToItsLevel() throws IOException {
    try (var server = new HoardServer(folder, 0);
        var honest = new HonestRooms(server.address, ROOMS)) {
      honest.assertThatAllPlayOn();
      server.closeRooms("heavy");
      double heldBefore = server.metric("tactus_memory_held_bytes") / MIB;
      double heapBefore = server.liveHeapMib();
      int[] firstTicks = honest.confirmedTicks();
      long startNanos = System.nanoTime();
      List<List<MemoryRoute>> loads = new ArrayList<>();
      List.of(MemoryRoute.values()).forEach(route -> loads.add(List.of(route)));
      loads.add(List.of(MemoryRoute.values()));
      try {
        for (List<MemoryRoute> routes : loads) {
          withstand(routes, server, honest);
          // The sockets of this test's own requests stay open.
          await("the memory is given back")
              .atMost(TIME_TO_END_EXPORTS)
              .pollInterval(Duration.ofMillis(250))
              .until(
                  () -> {
                    server.closeRooms("heavy");
                    return server.metric("tactus_memory_held_bytes") / MIB < heldBefore + 2;
                  });
        }
      } finally {
        heavy.forEach(BareClient::close);
      }
      honest.assertThatAllPlayOn();
      double pace = paceOf(honest, firstTicks, startNanos);
      double heapAfter = server.liveHeapMib();
      System.out.printf(
          "Pace %.3f; live heap %.1f MiB before and %.1f after%n", pace, heapBefore, heapAfter);

      // A room that is late catches up, so only time that it lost for good counts here.
      assertThat(pace).isGreaterThan(0.9);
      assertThat(heapAfter).isLessThan(heapBefore + 8);
      assertThat(honest.interruptions).isEmpty();
      assertThat(
              server
                  .jvm
                  .output()
                  .lines()
                  .filter(line -> line.matches(".*(Error|ERROR).*"))
                  .limit(5))
          .isEmpty();
    }
  }

  private void withstand(List<MemoryRoute> routes, HoardServer server, HonestRooms honest)
      throws IOException {
    int[] ticks = honest.confirmedTicks();
    long startNanos = System.nanoTime();
    int opened = press(routes, server);
    double held = server.metric("tactus_memory_held_bytes") / MIB;
    double buffers = server.metric("tactus_network_buffers_bytes") / MIB;
    double heap = server.liveHeapMib();
    HonestRooms.join(server.address, "heavy-newcomer").close();
    System.out.printf(
        "%-20s %5d sockets, %4d open: held %4.1f, heap %4.1f, buffers %4.1f MiB, pace %.2f%n",
        routes.size() == 1 ? routes.get(0) : "ALL",
        opened,
        heavy.size(),
        held,
        heap,
        buffers,
        paceOf(honest, ticks, startNanos));
    assertThat(honest.interruptions).as("%s", routes).isEmpty();
    assertThat(held).as("%s", routes).isLessThan(56);
    assertThat(heap + buffers).as("%s", routes).isLessThan(112);
    heavy.forEach(BareClient::close);
    heavy.clear();
  }

  /**
   * Opens sockets until the address has had its share for some seconds, and returns how many. From
   * then on it opens few, as a crowd of refused ones would leave less of the share for the route.
   */
  private int press(List<MemoryRoute> routes, HoardServer server) throws IOException {
    boolean boundByRate = routes.get(0).isBoundByRate();
    long endNanos = System.nanoTime() + SECONDS.toNanos(boundByRate ? 10 : SECONDS_TO_FILL);
    boolean filled = false;
    int opened = 0;
    for (int round = 1; System.nanoTime() < endNanos; round++) {
      boolean full = server.metric("tactus_memory_held_bytes") / MIB > NEAR_THE_SHARE_MIB;
      if (full && !filled) {
        filled = true;
        endNanos = System.nanoTime() + SECONDS.toNanos(SECONDS_WHEN_FULL);
      }
      int batch = full ? 5 : Math.min(200, 10 * round);
      for (int count = 0; count < batch && heavy.size() < MOST_SOCKETS; count++) {
        var client = new BareClient(server.port());
        heavy.add(client);
        routes.get(opened % routes.size()).begin(client, opened / routes.size());
        opened++;
      }
      if (round % 10 == 0 && routes.equals(List.of(MemoryRoute.UNREAD_SNAPSHOTS))) {
        heavy.forEach(client -> client.send(new ClientMessage.Ping(0, 0, 0)));
      }
      heavy.removeIf(
          client -> {
            boolean open = client.pump();
            if (!open) {
              client.close();
            }
            return !open;
          });
      LockSupport.parkNanos(MILLISECONDS.toNanos(40));
    }
    assertThat(filled || boundByRate).as("%s came near the address's share", routes).isTrue();
    return opened;
  }

  /** Returns the slowest client's confirmed ticks, as a part of those that the time had. */
  private static double paceOf(HonestRooms honest, int[] ticks, long startNanos) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    return honest.fewestTicksSince(ticks) / (seconds * HoardEngine.GAME.ticksPerSecond());
  }
}
