package dev.tactus.benchmarks.load;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.jvm.Transport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs each workload on Tactus and on a peer in turns, and writes the figures and a chart. */
@Command(
    name = "compare",
    description = "Measure the arenas against Colyseus and a socket.io relay.")
public final class CompareCommand implements Callable<Integer> {
  private static final List<String> WORKLOADS =
      List.of("arena-0", "arena-200", "arena-2000", "socketio", "capacity", "launch");
  private static final List<String> ON_REQUEST =
      List.of(
          "servlet", "servlet-socketio", "relay", "busy-rooms", "slow-disk", "starved", "bad-link");
  private static final int SAMPLES = 3;
  private static final int ROOMS = 40;
  private static final int ROOMS_ON_A_BAD_LINK = 12;
  private static final int RIVALS = 3;

  /** The 99th percentile needs more inputs than a median does. */
  private static final int LONG_SAMPLE = 10;

  @Option(names = "--peers", paramLabel = "DIR", description = "The peers' scripts.")
  Path peers = Path.of("benchmarks", "peers");

  @Option(names = "--out", paramLabel = "DIR", description = "For compare.json and compare.svg.")
  Path out = Path.of("benchmarks", "target");

  @Option(
      names = "--only",
      paramLabel = "NAME",
      split = ",",
      description =
          "Of: ${DEFAULT-VALUE}; servlet and servlet-socketio; with --store, relay and busy-rooms;"
              + " and, as root, slow-disk, starved and bad-link.")
  List<String> workloads = WORKLOADS;

  @Option(names = "--warmup", paramLabel = "S", description = "Seconds (${DEFAULT-VALUE}).")
  int warmupSeconds = 35;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "For each sample (${DEFAULT-VALUE}).")
  int sampleSeconds = 3;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Turns that each server gets (${DEFAULT-VALUE}).")
  int rounds = 2;

  @Option(
      names = "--loss",
      paramLabel = "PERCENTxBURST",
      split = ",",
      description = "Of the bad link (${DEFAULT-VALUE}).")
  List<String> losses = List.of("0x1", "2x1", "2x3", "5x1", "5x3");

  @Option(
      names = "--starved-rooms",
      paramLabel = "N",
      description = "For starved (${DEFAULT-VALUE}).")
  int starvedRooms = ROOMS;

  @Option(names = "--store", paramLabel = "URL", description = "An empty PostgreSQL or Redis.")
  String store = "";

  @Option(names = "--store-pid", paramLabel = "PID", description = "Its process, to count its CPU.")
  long storePid = -1;

  private final List<Figure> figures = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<String> known = Contender.join(WORKLOADS, ON_REQUEST);
    if (!known.containsAll(workloads)) {
      throw new IllegalArgumentException("--only takes some of " + known + ".");
    }
    Files.createDirectories(out);
    for (String workload : workloads) {
      switch (workload) {
        case "socketio" ->
            compare(
                "arena-200, Socket.IO",
                ROOMS,
                Contender.tactus(200, Transport.SOCKETIO),
                Contender.node("socket.io relay", peers, "relay", 200));
        case "servlet", "servlet-socketio" -> {
          Transport transport =
              workload.equals("servlet") ? Transport.WEBSOCKET : Transport.SOCKETIO;
          compare(workload, ROOMS, Contender.tactus(200, transport), Contender.servlet(transport));
        }
        case "relay", "busy-rooms" -> measureCluster(workload);
        case "capacity" -> compareCapacity();
        case "launch" -> figures.add(Launches.compare(tactus(200), colyseus(200), peers, out));
        case "slow-disk" -> compareOnSlowDisk();
        case "starved" -> compareStarved();
        case "bad-link" -> compareOnBadLink();
        default -> {
          int entities = Integer.parseInt(workload.substring("arena-".length()));
          compare(
              workload, entities > 200 ? ROOMS / 4 : ROOMS, tactus(entities), colyseus(entities));
        }
      }
    }
    figures.sort(Comparator.comparing(Figure::measure));
    figures.forEach(System.out::println);
    new ObjectMapper()
        .writerWithDefaultPrettyPrinter()
        .writeValue(out.resolve("compare.json").toFile(), figures);
    Files.writeString(out.resolve("compare.svg"), Chart.svg(figures));
    System.out.println("Wrote compare.json and compare.svg in " + out);
    return 0;
  }

  private static Contender tactus(int entities) {
    return Contender.tactus(entities, Transport.AUTO);
  }

  private Contender colyseus(int entities) {
    return Contender.node("Colyseus", peers, "colyseus", entities);
  }

  /**
   * Each round starts both anew, in the other order, so that a drifting machine favours neither.
   */
  private void compare(String workload, int rooms, Contender tactus, Contender peer)
      throws IOException, InterruptedException {
    List<Sample> ours = new ArrayList<>();
    List<Sample> theirs = new ArrayList<>();
    for (int turn = 0; turn < 2 * rounds; turn++) {
      boolean isOurs = turn % 4 == 0 || turn % 4 == 3;
      try (Trial trial = warmedUp(workload, rooms, isOurs ? tactus : peer)) {
        for (int sample = 0; sample < SAMPLES; sample++) {
          (isOurs ? ours : theirs).add(shown(trial.sample(sampleSeconds)));
        }
      }
    }
    note(workload, peer, Sample.medianOf(ours), Sample.medianOf(theirs));
  }

  private void measureCluster(String workload) throws IOException, InterruptedException {
    if (store.isEmpty()) {
      throw new IllegalArgumentException(workload + " needs --store.");
    }
    var shared = new ClusterTrial.Store(store, ProcessHandle.of(storePid).orElse(null));
    Supplier<ClusterTrial> trials =
        () -> new ClusterTrial(shared, warmupSeconds, LONG_SAMPLE * sampleSeconds);
    if (workload.equals("relay")) {
      figures.addAll(ClusterTrial.compareRelay(trials));
    } else {
      try (ClusterTrial trial = trials.get()) {
        figures.addAll(trial.busyRooms());
      }
    }
  }

  private void compareCapacity() throws IOException, InterruptedException {
    Capacity theirs;
    try (Trial trial = warmedUp("capacity", ROOMS, colyseus(200).pinned())) {
      theirs = Capacity.of(trial, ROOMS, sampleSeconds, Double.POSITIVE_INFINITY);
    }
    int rooms = Math.max(ROOMS, theirs.rooms());
    try (Trial trial = warmedUp("capacity", rooms, tactus(200).pinned())) {
      Capacity ours = Capacity.of(trial, rooms, sampleSeconds, theirs.medianLatencyMillis());
      figures.add(
          new Figure(
              "Rooms held on one core", "arena-200", "Colyseus", ours.rooms(), theirs.rooms()));
      figures.add(
          new Figure(
              Measure.LATENCY.title,
              "arena-200, a full core",
              "Colyseus",
              ours.medianLatencyMillis(),
              theirs.medianLatencyMillis()));
    }
  }

  private void compareOnSlowDisk() throws IOException, InterruptedException {
    Contender tactus = tactus(200).named("Tactus, fast disk");
    try (Trial trial = warmedUp("slow disk", ROOMS, tactus)) {
      Sample fast = shown(trial.sample(SAMPLES * sampleSeconds));
      trial.slowCommits();
      note("slow disk", tactus, shown(trial.sample(SAMPLES * sampleSeconds)), fast);
    }
  }

  /** Datagrams against a WebSocket alone, while one end gets a fraction of its core. */
  private void compareStarved() throws IOException, InterruptedException {
    Contender datagrams = Contender.tactus(200, Transport.QUIC).pinned();
    Contender stream = Contender.tactus(200, Transport.WEBSOCKET).pinned().named("Tactus on TCP");
    for (int core = 0; core < 2; core++) {
      String workload = core == 0 ? "starved server" : "starved clients";
      List<Sample> samples = new ArrayList<>();
      for (Contender contender : List.of(datagrams, stream)) {
        try (Trial trial = warmedUp(workload, starvedRooms, contender)) {
          trial.crowd(core, RIVALS);
          samples.add(shown(trial.sample(LONG_SAMPLE * sampleSeconds)));
        }
      }
      note(workload, stream, samples.get(0), samples.get(1));
    }
  }

  private void compareOnBadLink() throws IOException, InterruptedException {
    Contender peer = colyseus(200);
    for (String loss : losses) {
      String workload = "80 ms, loss " + loss;
      String[] parts = loss.split("x", 2);
      List<Sample> samples = new ArrayList<>();
      for (Contender contender : List.of(tactus(200), peer)) {
        try (var link =
                new BadLink(Double.parseDouble(parts[0]) / 100, Integer.parseInt(parts[1]));
            Trial trial = warmedUp(workload, ROOMS_ON_A_BAD_LINK, contender.across(link))) {
          samples.add(shown(trial.sample(LONG_SAMPLE * sampleSeconds)));
        }
      }
      note(workload, peer, samples.get(0), samples.get(1));
    }
  }

  private void note(String workload, Contender peer, Sample ours, Sample theirs) {
    for (Measure measure : Measure.values()) {
      figures.add(
          new Figure(measure.title, workload, peer.name(), measure.of(ours), measure.of(theirs)));
    }
  }

  private static Sample shown(Sample sample) {
    System.err.println("  " + sample);
    return sample;
  }

  private Trial warmedUp(String workload, int rooms, Contender contender)
      throws IOException, InterruptedException {
    System.err.printf(
        "%s on %s: %d rooms, warming up for %d s%n",
        workload, contender.name(), rooms, warmupSeconds);
    var trial = new Trial(contender, out);
    try {
      trial.growTo(rooms);
      trial.sample(warmupSeconds);
      return trial;
    } catch (IOException | InterruptedException | RuntimeException failure) {
      trial.close();
      throw failure;
    }
  }
}
