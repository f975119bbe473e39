package dev.tactus.cli;

import static dev.tactus.server.fixture.Patience.until;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.core.internal.wire.ClientMessage;
import dev.tactus.server.fixture.HoardEngine;
import java.io.IOException;
import java.nio.file.Path;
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
  private static final int SECONDS_A_ROUTE = Integer.getInteger("memory.seconds", 5);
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
          until(
              "the memory is given back",
              () -> {
                server.closeRooms("heavy");
                return server.metric("tactus_memory_held_bytes") / MIB < heldBefore + 2;
              });
        }
      } finally {
        heavy.forEach(BareClient::close);
        server
            .jvm
            .output()
            .lines()
            .filter(it -> !it.startsWith("weigh"))
            .limit(40)
            .forEach(System.out::println);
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
      assertThat(server.jvm.output()).doesNotContain("OutOfMemoryError", "ERROR");
    }
  }

  private void withstand(List<MemoryRoute> routes, HoardServer server, HonestRooms honest)
      throws IOException {
    int[] ticks = honest.confirmedTicks();
    long startNanos = System.nanoTime();
    int opened = press(routes, server.port());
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
    assertThat(held).as("%s", routes).isLessThan(60);
    assertThat(heap + buffers).as("%s", routes).isLessThan(112);
    heavy.forEach(BareClient::close);
    heavy.clear();
  }

  /** Opens sockets for some seconds, keeps them alive, and returns how many it opened. */
  private int press(List<MemoryRoute> routes, int port) throws IOException {
    long endNanos = System.nanoTime() + SECONDS.toNanos(SECONDS_A_ROUTE);
    int opened = 0;
    for (int round = 1; System.nanoTime() < endNanos; round++) {
      for (int count = 0; count < 100 && opened < MOST_SOCKETS; count++) {
        var client = new BareClient(port);
        heavy.add(client);
        routes.get(opened % routes.size()).begin(client, opened / routes.size());
        opened++;
      }
      if (round % 20 == 0 && routes.equals(List.of(MemoryRoute.UNREAD_SNAPSHOTS))) {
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
    return opened;
  }

  /** Returns the slowest client's confirmed ticks, as a part of those that the time had. */
  private static double paceOf(HonestRooms honest, int[] ticks, long startNanos) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    return honest.fewestTicksSince(ticks) / (seconds * HoardEngine.GAME.ticksPerSecond());
  }
}
