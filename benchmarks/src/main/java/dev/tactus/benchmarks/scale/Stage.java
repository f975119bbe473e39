package dev.tactus.benchmarks.scale;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Game;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.lobby.Limits;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.distribution.HistogramSnapshot;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A server with one loop over SQLite, and its clients in the same process, over loopback. */
final class Stage implements AutoCloseable {
  static final JoinOptions PLAYER = JoinOptions.defaults().withRoom("main");

  private static final Turn[] TURNS = Turn.values();

  final TactusServer server;
  private final MeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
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
                  // With a later deadline, empty rooms would leave memory.
                  config.rooms().idleMillis(119_000).maxSpectators(100_000);
                  raise(config.limits());
                })
            .start();
  }

  /** Only so that one address, and {@code --times}, can pass the usual limits. */
  static void raise(Limits limits) {
    limits
        .rooms(1_000_000)
        .connectionsPerAddress(100_000)
        .joinsPerAddressMinute(100_000)
        .newRoomsPerAddressMinute(100_000);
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
    joining.forEach(this::play);
  }

  /** Runs {@code meanwhile}, and describes the server's load and the ticks of {@code game}. */
  String measure(Game<Arena, Turn> game, Runnable meanwhile) {
    Timer lateness = meters.get("tactus.tick.lateness").tag("game", game.name()).timer();
    HistogramSnapshot before = lateness.takeSnapshot();
    long collectingBefore = collectingMillis();
    long cpuBefore = serverCpuNanos();
    long start = System.nanoTime();
    meanwhile.run();
    double cpuShare = (double) (serverCpuNanos() - cpuBefore) / (System.nanoTime() - start);
    HistogramSnapshot after = lateness.takeSnapshot();
    long unwell =
        clients.stream()
            .map(TactusClient::status)
            .filter(status -> !status.connected() || status.desyncs() > 0)
            .count();
    return ("%.1f ms of CPU a second; of %d ticks, %d over 16 ms late and %d over 50; %d ms of"
            + " garbage collection; %d of %d clients unwell")
        .formatted(
            1_000 * cpuShare,
            after.count() - before.count(),
            laterThan(16, after) - laterThan(16, before),
            laterThan(50, after) - laterThan(50, before),
            collectingMillis() - collectingBefore,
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

  /** Prepares to run the {@code main} of a class in this jar. */
  static ProcessBuilder anotherJvm(Class<?> main, Object... arguments) {
    String java = ProcessHandle.current().info().command().orElseThrow();
    return new ProcessBuilder(
            Stream.concat(
                    Stream.of(java, "-cp", System.getProperty("java.class.path"), main.getName()),
                    Stream.of(arguments).map(String::valueOf))
                .toList())
        .redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  static void time(String what, Runnable work) {
    long start = System.nanoTime();
    work.run();
    report(what, start);
  }

  static void report(String what, long startNanos) {
    System.out.println(what + ": " + (System.nanoTime() - startNanos) / 1_000_000 + " ms");
  }

  static void pause(int millis) {
    long end = System.nanoTime() + millis * 1_000_000L;
    while (end - System.nanoTime() > 0) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  private static long laterThan(int millis, HistogramSnapshot lateness) {
    return Arrays.stream(lateness.histogramCounts())
        .filter(bucket -> bucket.bucket(MILLISECONDS) == millis)
        .mapToLong(bucket -> lateness.count() - (long) bucket.count())
        .findFirst()
        .orElseThrow();
  }

  private static long collectingMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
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
