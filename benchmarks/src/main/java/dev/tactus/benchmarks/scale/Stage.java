package dev.tactus.benchmarks.scale;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Game;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** A server with one loop over SQLite, and its clients in the same process, over loopback. */
final class Stage implements AutoCloseable {
  private static final Turn[] TURNS = Turn.values();

  final TactusServer server;
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final RoomStore store;
  private final List<TactusClient<Arena, Turn>> clients = new ArrayList<>();
  private final ScheduledExecutorService hands = Executors.newSingleThreadScheduledExecutor();

  Stage(Path folder, List<Game<Arena, Turn>> games) {
    store = RoomStore.inFolder(folder);
    server =
        TactusServer.create(
                config -> {
                  games.forEach(config::game);
                  config.port(0).threads(1).store(store).meters(meters);
                  config.rooms().idleMillis(3_600_000);
                })
            .start();
  }

  /** Connects them all at once. Each player then turns five times a second. */
  void join(Game<Arena, Turn> game, JoinOptions options, int count) {
    var joining =
        Stream.generate(
                () -> TactusClient.connect(game, server.address(), options, Transport.WEBSOCKET))
            .limit(count)
            .toList();
    clients.addAll(joining);
    joining.forEach(TactusClient::awaitJoined);
    if (!options.spectator()) {
      joining.forEach(this::play);
    }
  }

  /** Runs {@code meanwhile}, and describes the server's load and the ticks of {@code game}. */
  String measure(Game<Arena, Turn> game, Runnable meanwhile) {
    Timer lateness = meters.get("tactus.tick.lateness").tag("game", game.name()).timer();
    long ticksBefore = lateness.count();
    double lateBefore = lateness.totalTime(MILLISECONDS);
    long cpuBefore = serverCpuNanos();
    long start = System.nanoTime();
    meanwhile.run();
    double cpuShare = (double) (serverCpuNanos() - cpuBefore) / (System.nanoTime() - start);
    long ticks = lateness.count() - ticksBefore;
    long unwell =
        clients.stream()
            .map(TactusClient::status)
            .filter(status -> !status.connected() || status.desyncs() > 0)
            .count();
    return "%.1f ms of CPU a second; %d ticks, %.1f ms late on average; %d of %d clients unwell"
        .formatted(
            1_000 * cpuShare,
            ticks,
            (lateness.totalTime(MILLISECONDS) - lateBefore) / Math.max(1, ticks),
            unwell,
            clients.size());
  }

  @Override
  public void close() {
    hands.shutdownNow();
    TactusClient.closeAll(clients);
    server.close();
    store.close();
  }

  private void play(TactusClient<Arena, Turn> client) {
    Runnable turn = () -> client.send(TURNS[ThreadLocalRandom.current().nextInt(4)]);
    long firstMillis = ThreadLocalRandom.current().nextInt(200);
    var unused = hands.scheduleAtFixedRate(turn, firstMillis, 200, MILLISECONDS);
  }

  /** Leaves out the clients' threads, the collector and the compiler. */
  private static long serverCpuNanos() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().matches("tactus-(loop|lobby|store).*"))
        .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
        .sum();
  }
}
