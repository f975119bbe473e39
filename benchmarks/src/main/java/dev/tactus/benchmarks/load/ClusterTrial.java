package dev.tactus.benchmarks.load;

import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.client.JoinOptions;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nodes on a shared store, with rooms of arena-200 whose players are in this process. */
final class ClusterTrial implements AutoCloseable {
  private static final int ROOMS_JOINING_AT_ONCE = 32;
  private static final int RELAY_ROOMS = 40;
  private static final int BUSY_ROOMS = 1_000;

  /** Full rooms and their players would need more than two cores. */
  private static final int PLAYERS_IN_A_BUSY_ROOM = 2;

  /** The address of a store, and the process of its server if that is known. */
  record Store(String url, @Nullable ProcessHandle server) {
    long cpuNanos() {
      return Stream.ofNullable(server)
          .flatMap(it -> Stream.concat(Stream.of(it), it.descendants()))
          .flatMap(process -> process.info().totalCpuDuration().stream())
          .mapToLong(Duration::toNanos)
          .sum();
    }
  }

  /** Milliseconds from one player's input to another's state. */
  private static final class Delays {
    final Queue<Double> direct = new ConcurrentLinkedQueue<>();
    final Queue<Double> relayed = new ConcurrentLinkedQueue<>();

    List<Figure> figures(String workload) {
      return List.of(at(0.5, Measure.LATENCY, workload), at(0.99, Measure.P99_LATENCY, workload));
    }

    private Figure at(double share, Measure measure, String workload) {
      return new Figure(
          measure.title,
          workload,
          "Tactus, relayed",
          Sample.quantile(List.copyOf(direct), share),
          Sample.quantile(List.copyOf(relayed), share));
    }
  }

  private final Store store;
  private final int warmupSeconds;
  private final int seconds;
  private final String prefix = UUID.randomUUID() + "-";
  private final List<Process> processes = new ArrayList<>();
  private final List<LoadedRoom> rooms = new ArrayList<>();

  ClusterTrial(Store store, int warmupSeconds, int seconds) {
    this.store = store;
    this.warmupSeconds = warmupSeconds;
    this.seconds = seconds;
  }

  /**
   * Compares direct players with relayed ones, in turns on new nodes and then side by side. Side by
   * side, this one process gets the relayed frames of a tick last, so they also wait while it
   * simulates for the direct players.
   */
  static List<Figure> compareRelay(Supplier<ClusterTrial> trials)
      throws IOException, InterruptedException {
    var inTurns = new Delays();
    for (boolean relayed : List.of(false, true, true, false)) {
      try (ClusterTrial trial = trials.get()) {
        trial.playRelaying(room -> relayed, inTurns);
      }
    }
    var sideBySide = new Delays();
    List<Figure> figures = new ArrayList<>();
    try (ClusterTrial trial = trials.get()) {
      // Rooms are dealt in turn to loops and to phases of the tick. This halves each of those too.
      figures.addAll(trial.playRelaying(room -> Integer.bitCount(room) % 2 == 1, sideBySide));
    }
    figures.addAll(inTurns.figures("relay, in turns"));
    figures.addAll(sideBySide.figures("relay, side by side"));
    return figures;
  }

  /** One node runs all rooms, and some rooms' players come through a second. Returns the CPU. */
  private List<Figure> playRelaying(IntPredicate isRelayed, Delays measured)
      throws IOException, InterruptedException {
    ServerProcess owner = startNode();
    ServerProcess entry = startNode();
    for (int at = 0; at < RELAY_ROOMS; at++) {
      // A room runs where it is first asked for.
      var visit = JoinOptions.defaults().withRoom(prefix + at).asSpectator();
      TactusClient.join(ArenaEngine.ARENA_200, owner.address, visit).close();
    }
    var delays = new Delays();
    warmUp(
        RELAY_ROOMS,
        ArenaEngine.PLAYERS,
        at -> isRelayed.test(at) ? entry : owner,
        at -> isRelayed.test(at) ? delays.relayed : delays.direct);
    delays.direct.clear();
    delays.relayed.clear();
    long ownerNanos = owner.cpuNanos();
    long entryNanos = entry.cpuNanos();
    long storeNanos = store.cpuNanos();
    TimeUnit.SECONDS.sleep(seconds);
    measured.direct.addAll(delays.direct);
    measured.relayed.addAll(delays.relayed);
    double relayedShare =
        (double) IntStream.range(0, RELAY_ROOMS).filter(isRelayed).count() / RELAY_ROOMS;
    double ownerMillis = perRoomSecond(owner.cpuNanos() - ownerNanos);
    double entryMillis = perRoomSecond(entry.cpuNanos() - entryNanos) / relayedShare;
    double storeMillis = perRoomSecond(store.cpuNanos() - storeNanos);
    return List.of(
        new Figure(Measure.CPU.title, "relay", "the relaying node", ownerMillis, entryMillis),
        new Figure(Measure.CPU.title, "relay", "the store", ownerMillis, storeMillis));
  }

  /** One node runs a thousand rooms, each of which should confirm every tick of the game's rate. */
  List<Figure> busyRooms() throws IOException, InterruptedException {
    ServerProcess node = startNode();
    Queue<Double> delays = new ConcurrentLinkedQueue<>();
    warmUp(BUSY_ROOMS, PLAYERS_IN_A_BUSY_ROOM, at -> node, at -> delays);
    ServerProcess.Ticks ticks = node.ticks();
    long nodeNanos = node.cpuNanos();
    long storeNanos = store.cpuNanos();
    int[] confirmed = new int[rooms.size()];
    long[] readNanos = new long[rooms.size()];
    for (int at = 0; at < rooms.size(); at++) {
      confirmed[at] = rooms.get(at).confirmedTick();
      readNanos[at] = System.nanoTime();
    }
    delays.clear();

    TimeUnit.SECONDS.sleep(seconds);

    double nodeMillis = perRoomSecond(node.cpuNanos() - nodeNanos);
    double storeMillis = perRoomSecond(store.cpuNanos() - storeNanos);
    double slowest =
        IntStream.range(0, rooms.size())
            .mapToDouble(
                at ->
                    (rooms.get(at).confirmedTick() - confirmed[at])
                        / ((System.nanoTime() - readNanos[at]) / 1e9))
            .min()
            .orElseThrow();
    System.err.printf(
        "  %.1f%% of ticks on time, %.1f ms to a screen (99%%: %.1f)%n",
        100 * node.ticks().punctualShareSince(ticks),
        Sample.quantile(List.copyOf(delays), 0.5),
        Sample.quantile(List.copyOf(delays), 0.99));
    return List.of(
        new Figure(Measure.CPU.title, "busy-rooms", "the store", nodeMillis, storeMillis),
        new Figure(
            "Ticks a second in the slowest room",
            "busy-rooms",
            "the game's rate",
            slowest,
            ArenaEngine.ARENA_200.ticksPerSecond()));
  }

  private double perRoomSecond(long cpuNanos) {
    return cpuNanos / 1e6 / seconds / rooms.size();
  }

  private ServerProcess startNode() throws IOException {
    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    List<String> line =
        Contender.thisJar(
            "serve",
            "--port=" + port,
            "--store=" + store.url,
            "--internal=http://127.0.0.1:" + port,
            "--token=" + Contender.METRICS_TOKEN);
    Process process =
        new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    processes.add(process);
    return new ServerProcess("Tactus", process);
  }

  private void warmUp(
      int count, int players, IntFunction<ServerProcess> nodeOf, IntFunction<Queue<Double>> delays)
      throws InterruptedException {
    System.err.printf("%d rooms of %d, warming up for %d s%n", count, players, warmupSeconds);
    for (int first = 0; first < count; first = rooms.size()) {
      for (int at = first; at < Math.min(count, first + ROOMS_JOINING_AT_ONCE); at++) {
        String address = nodeOf.apply(at).address;
        rooms.add(
            new LoadedRoom(
                ArenaEngine.ARENA_200, address, prefix + at, Transport.WEBSOCKET, players));
      }
      for (int at = first; at < rooms.size(); at++) {
        rooms.get(at).play(delays.apply(at), missed -> {});
      }
    }
    TimeUnit.SECONDS.sleep(warmupSeconds);
  }

  @Override
  public void close() {
    try {
      LoadedRoom.leaveAll(rooms);
    } finally {
      processes.forEach(process -> process.destroyForcibly().onExit().join());
    }
  }
}
