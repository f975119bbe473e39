package dev.tactus.benchmarks.load;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One contender's server and players, running. */
final class Trial implements AutoCloseable {
  private record Reading(long nanos, long cpuNanos, LoadReport load) {}

  private final Path folder;
  private final List<Process> processes = new ArrayList<>();
  final ServerProcess server;
  private final Contender contender;
  private @Nullable Process load;
  private int rooms;

  /**
   * Starts the server in a new folder under {@code parent}, so that a store writes to a real disk.
   */
  Trial(Contender contender, Path parent) throws IOException {
    this.contender = contender;
    folder = Files.createTempDirectory(parent, "trial");
    server = new ServerProcess(contender.name(), start(contender.server()));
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

  /**
   * Makes each of the server's commits take 20 ms longer, as on a network disk. Only the store's
   * thread is traced, since tracing slows every system call.
   */
  void slowCommits() throws IOException {
    Path threads = Path.of("/proc", Long.toString(processes.get(0).pid()), "task");
    try (Stream<Path> all = Files.list(threads)) {
      for (Path thread : all.toList()) {
        if (Files.readString(thread.resolve("comm")).startsWith("tactus-store-wr")) {
          String inject = "inject=fsync,fdatasync:delay_exit=20000";
          start(
              List.of(
                  "strace",
                  "-e",
                  "trace=fsync,fdatasync",
                  "-e",
                  inject,
                  "-p",
                  "" + thread.getFileName()));
          return;
        }
      }
    }
    throw new IOException("The server has no thread that writes to a store.");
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
    if (load == null) {
      load = start(Contender.join(contender.load(), List.of(server.address)));
    }
    load.outputWriter(StandardCharsets.UTF_8).append(rooms + "\n").flush();
    String line = load.inputReader(StandardCharsets.UTF_8).readLine();
    if (line == null) {
      throw new IOException("The players' process has ended. See compare.log.");
    }
    return new Reading(
        System.nanoTime(), server.cpuNanos(), new ObjectMapper().readValue(line, LoadReport.class));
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
