package dev.tactus.benchmarks.load;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One contender's server and players, running. */
final class Trial implements AutoCloseable {
  private static final String ANNOUNCEMENT = "Serving at ";

  private record Reading(long nanos, long cpuNanos, LoadReport load) {}

  /** How many ticks the server has run, and how many were less than half a tick late. */
  record Ticks(double all, double punctual) {
    double punctualShareSince(Ticks before) {
      return (punctual - before.punctual) / (all - before.all);
    }
  }

  private final Path folder;
  private final List<Process> processes = new ArrayList<>();
  private final Process server;
  private final Process load;
  private final String address;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private int rooms;

  /** Starts both in a new folder under {@code parent}, so that a store writes to a real disk. */
  Trial(Contender contender, Path parent) throws IOException {
    folder = Files.createTempDirectory(parent, "trial");
    server = start(contender.server());
    address =
        server
            .inputReader(StandardCharsets.UTF_8)
            .lines()
            .filter(line -> line.startsWith(ANNOUNCEMENT))
            .findFirst()
            .orElseThrow(() -> new IOException(contender.name() + "'s server did not start"))
            .substring(ANNOUNCEMENT.length())
            .replaceFirst("/$", "");
    load = start(Contender.join(contender.load(), List.of(address)));
  }

  private Process start(List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(
                ProcessBuilder.Redirect.appendTo(folder.resolveSibling("compare.log").toFile()))
            .start();
    processes.add(process);
    return process;
  }

  /** Starts processes that compete for {@code core} until the trial ends. */
  void crowd(int core, int rivals) throws IOException {
    for (int rival = 0; rival < rivals; rival++) {
      start(Contender.join(Contender.onCore(core), List.of("sha256sum", "/dev/zero")));
    }
  }

  void growTo(int wantedRooms) throws IOException {
    rooms = wantedRooms;
    read();
  }

  Sample sample(int seconds) throws IOException, InterruptedException {
    Reading before = read();
    TimeUnit.SECONDS.sleep(seconds);
    Reading after = read();
    double roomSeconds = rooms * (after.nanos - before.nanos) / 1e9;
    return new Sample(
        (after.cpuNanos - before.cpuNanos) / 1e6 / roomSeconds,
        (after.load.bytes() - before.load.bytes()) / roomSeconds / ArenaEngine.PLAYERS,
        Sample.quantile(after.load.latenciesMillis(), 0.5),
        Sample.quantile(after.load.latenciesMillis(), 0.99),
        after.load.missedTicks().stream().mapToInt(missed -> missed ? 1 : 0).average().orElse(0));
  }

  private Reading read() throws IOException {
    load.outputWriter(StandardCharsets.UTF_8).append(rooms + "\n").flush();
    String line = load.inputReader(StandardCharsets.UTF_8).readLine();
    if (line == null) {
      throw new IOException("The players' process has ended. See compare.log.");
    }
    return new Reading(
        System.nanoTime(),
        server.info().totalCpuDuration().orElseThrow().toNanos(),
        new ObjectMapper().readValue(line, LoadReport.class));
  }

  Ticks ticks() throws IOException, InterruptedException {
    var request =
        HttpRequest.newBuilder(URI.create(address + "/metrics"))
            .header("Authorization", "Bearer " + Contender.METRICS_TOKEN)
            .build();
    String metrics = http.send(request, HttpResponse.BodyHandlers.ofString()).body();
    return new Ticks(
        sum(metrics, "tactus_tick_lateness_seconds_count.*"),
        sum(metrics, "tactus_tick_lateness_seconds_bucket.*le=\"0.016\".*"));
  }

  private static double sum(String metrics, String pattern) {
    return metrics
        .lines()
        .filter(line -> line.matches(pattern))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  @Override
  public void close() throws IOException {
    for (Process process : processes) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
