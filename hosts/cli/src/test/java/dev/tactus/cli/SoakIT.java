package dev.tactus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.server.fixture.Jvm;
import dev.tactus.server.fixture.Peer;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Honest clients play on a server with a small heap while others misbehave. The full run is {@code
 * -Dsoak.clients=1000 -Dsoak.seconds=600}.
 */
class SoakIT {
  private static final int CLIENTS = Integer.getInteger("soak.clients", 24);
  private static final int SECONDS = Integer.getInteger("soak.seconds", 4);
  private static final int ROOMS = CLIENTS / 8;
  private static final int SAMPLE_SECONDS = 60;

  /** Held seats, idle rooms and checkpoints take this long to reach their usual numbers. */
  private static final int WARM_UP_SAMPLES = 3;

  @TempDir Path folder;

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void honestClientsNeitherDesyncNorDropAndMemoryIsLevel() throws Exception {
    // By default, three full collections in four may leave 5% of the old generation dead in place.
    List<String> small =
        List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError", "-XX:MarkSweepDeadRatio=0");
    try (Jvm server = Jvm.start(folder, small, TallyMain.class, "serve", "--port=0", "--dev")) {
      String address = server.awaitOutput("Serving at (\\S+)/\\s");
      String line =
          "bots --game=tally --room=soak --json --url=%s --clients=%s --rooms=%s --seconds=%s"
              .formatted(address, CLIENTS, ROOMS, SECONDS);
      List<Double> megabytes;
      try (Jvm bots = Jvm.start(folder, List.of(), TallyMain.class, line.split(" ", -1))) {
        bots.awaitOutput("(have joined)");
        megabytes = misbehaveWhile(bots, server, address);
        System.out.println(bots.output().lines().reduce("", (earlier, last) -> last));
        assertThat(bots.awaitExit()).as(bots.output()).isZero();
        assertThat(bots.output()).doesNotContain("were interrupted");
      }
      assertThat(metric(address, "tactus_sockets_dropped_total")).isPositive();
      assertThat(server.output()).doesNotContain("ERROR", "Exception");
      for (int at = WARM_UP_SAMPLES; at < megabytes.size(); at++) {
        assertThat(megabytes.get(at)).isLessThan(1.2 * megabytes.get(WARM_UP_SAMPLES - 1));
      }
    }
  }

  /** Returns the server's live heap and network buffers, once a minute. */
  private static List<Double> misbehaveWhile(Jvm bots, Jvm server, String address)
      throws Exception {
    List<Double> megabytes = new ArrayList<>();
    var mischief = new Mischief(address, ROOMS);
    long startNanos = System.nanoTime();
    do {
      mischief.round();
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
      if (seconds / SAMPLE_SECONDS > megabytes.size()) {
        server.collectGarbage();
        double heap = metric(address, "jvm_memory_used_bytes{area=\"heap\",id=\"Tenured") / 1e6;
        double buffers = metric(address, "tactus_network_buffers_bytes") / 1e6;
        System.out.printf(
            "%s s: heap %.1f MB, buffers %.1f MB, %s rounds%n",
            seconds, heap, buffers, mischief.rounds());
        megabytes.add(heap + buffers);
      }
    } while (!bots.process().waitFor(1, TimeUnit.SECONDS));
    mischief.stop();
    return megabytes;
  }

  private static double metric(String address, String prefix) {
    HttpRequest request = HttpRequest.newBuilder(URI.create(address + "/metrics")).build();
    String body = Peer.HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join().body();
    return body.lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .reduce(Double::sum)
        .orElseThrow(() -> new AssertionError("No " + prefix + " in: " + body));
  }
}
