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
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs each workload on Tactus and then on a peer, and writes the figures and a chart. */
@Command(
    name = "compare",
    description = "Measure the arenas against Colyseus and a socket.io relay.")
public final class CompareCommand implements Callable<Integer> {
  private static final List<String> WORKLOADS =
      List.of("arena-0", "arena-200", "arena-2000", "socketio", "capacity");
  private static final int SAMPLES = 5;
  private static final double CAPACITY_STEP = 1.1;
  private static final int MAX_ROOMS = 1_200;

  /** A server whose ticks are on time but whose frames queue up holds nothing. */
  private static final double MAX_P99_LATENCY_MILLIS = 150;

  @Option(names = "--peers", paramLabel = "DIR", description = "The peers' scripts.")
  Path peers = Path.of("benchmarks", "peers");

  @Option(names = "--out", paramLabel = "DIR", description = "For compare.json and compare.svg.")
  Path out = Path.of("benchmarks", "target");

  @Option(names = "--only", paramLabel = "NAME", split = ",", description = "Of: ${DEFAULT-VALUE}.")
  List<String> workloads = WORKLOADS;

  @Option(names = "--warmup", paramLabel = "S", description = "Seconds (${DEFAULT-VALUE}).")
  int warmupSeconds = 35;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "For each sample (${DEFAULT-VALUE}).")
  int sampleSeconds = 3;

  private final List<Figure> figures = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!WORKLOADS.containsAll(workloads)) {
      throw new IllegalArgumentException("--only takes some of " + WORKLOADS + ".");
    }
    Files.createDirectories(out);
    for (String workload : workloads) {
      switch (workload) {
        case "socketio" ->
            compare(
                "arena-200, Socket.IO",
                40,
                Contender.tactus(200, Transport.SOCKETIO),
                Contender.node("socket.io relay", peers, "relay", 200));
        case "capacity" -> compareCapacity();
        default -> {
          int entities = Integer.parseInt(workload.substring("arena-".length()));
          compare(workload, entities > 200 ? 10 : 40, tactus(entities), colyseus(entities));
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
    return Contender.tactus(entities, Transport.WEBSOCKET);
  }

  private Contender colyseus(int entities) {
    return Contender.node("Colyseus", peers, "colyseus", entities);
  }

  private void compare(String workload, int rooms, Contender tactus, Contender peer)
      throws IOException, InterruptedException {
    Sample ours = measure(workload, rooms, tactus);
    Sample theirs = measure(workload, rooms, peer);
    for (Measure measure : Measure.values()) {
      figures.add(
          new Figure(measure.title, workload, peer.name(), measure.of(ours), measure.of(theirs)));
    }
  }

  private Sample measure(String workload, int rooms, Contender contender)
      throws IOException, InterruptedException {
    try (Trial trial = warmedUp(workload, rooms, contender)) {
      List<Sample> samples = new ArrayList<>();
      while (samples.size() < SAMPLES) {
        samples.add(trial.sample(sampleSeconds));
        System.err.println("  " + samples.get(samples.size() - 1));
      }
      return Sample.medianOf(samples);
    }
  }

  private void compareCapacity() throws IOException, InterruptedException {
    int ours = capacity(tactus(200));
    figures.add(
        new Figure(
            "Rooms held on one core", "arena-200", "Colyseus", ours, capacity(colyseus(200))));
  }

  /** Adds rooms until two samples in a row fail, and returns the most that held. */
  private int capacity(Contender contender) throws IOException, InterruptedException {
    int held = 0;
    int rooms = 40;
    try (Trial trial = warmedUp("capacity", rooms, contender.pinned())) {
      while (rooms <= MAX_ROOMS && holds(trial, rooms)) {
        held = rooms;
        rooms = (int) (rooms * CAPACITY_STEP);
        trial.growTo(rooms);
        // New clients ping often at first.
        trial.sample(2);
      }
    }
    return held;
  }

  private boolean holds(Trial trial, int rooms) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < 2; attempt++) {
      Trial.Ticks before = trial.ticks();
      Sample sample = trial.sample(sampleSeconds);
      double punctual = trial.ticks().punctualShareSince(before);
      System.err.printf("  %d rooms: %.1f%% of ticks on time, %s%n", rooms, 100 * punctual, sample);
      if (punctual >= 0.99 && sample.p99LatencyMillis() <= MAX_P99_LATENCY_MILLIS) {
        return true;
      }
    }
    return false;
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

  private enum Measure {
    CPU("Server CPU, ms a room-second"),
    BYTES("Bytes down a client-second"),
    LATENCY("Input to another's state, median ms");

    final String title;

    Measure(String title) {
      this.title = title;
    }

    double of(Sample sample) {
      return switch (this) {
        case CPU -> sample.cpuMillisPerRoomSecond();
        case BYTES -> sample.bytesPerClientSecond();
        case LATENCY -> sample.medianLatencyMillis();
      };
    }
  }
}
