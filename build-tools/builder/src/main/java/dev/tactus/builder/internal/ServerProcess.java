package dev.tactus.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A running {@link DevHost}. */
final class ServerProcess {
  private static final String ANNOUNCEMENT = "Serving at ";

  /** After this a rule is taken to be in an endless loop. */
  private static final int STOP_SECONDS = 3;

  private final Process process;
  private final Consumer<String> log;
  private final Consumer<String> onProblem;

  /** Whether the process answered the last command, or ended first. */
  private volatile CompletableFuture<Boolean> answered = new CompletableFuture<>();

  private volatile boolean wanted;

  ServerProcess(
      Path classes,
      List<Path> libraries,
      List<String> arguments,
      Consumer<String> log,
      Consumer<String> onProblem)
      throws IOException {
    this.log = log;
    this.onProblem = onProblem;
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of(DevHost.class.getName(), classes.toString()));
    command.addAll(arguments);
    var launch = new ProcessBuilder(command).redirectErrorStream(true);
    launch
        .environment()
        .put(
            "CLASSPATH",
            Stream.concat(libraries.stream(), Stream.of(hostJar()))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator)));
    process = launch.start();
    var relay = new Thread(this::relayOutput, "tactus-server-output");
    relay.setDaemon(true);
    relay.start();
  }

  private static Path hostJar() {
    URL jar = DevHost.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(jar.toString()));
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Starts a server, and returns whether it came up. */
  boolean serve(String mainClass) {
    wanted = true;
    return send(mainClass).join();
  }

  /** Has the server save its rooms and stop. Returns whether the process can run another. */
  boolean stopServing() {
    wanted = false;
    return send("").completeOnTimeout(false, STOP_SECONDS, TimeUnit.SECONDS).join();
  }

  void end() {
    wanted = false;
    process.destroyForcibly().onExit().join();
  }

  private CompletableFuture<Boolean> send(String command) {
    var answer = new CompletableFuture<Boolean>();
    answered = answer;
    try {
      process.outputWriter(UTF_8).append(command + "\n").flush();
    } catch (IOException ended) {
      answer.complete(false);
    }
    return answer;
  }

  private void relayOutput() {
    var printed = new ServerOutput();
    try (var output = process.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (!line.equals(DevHost.STOPPED)) {
          log.accept(line);
          printed.add(line).ifPresent(this::report);
        }
        if (line.startsWith(ANNOUNCEMENT) || line.equals(DevHost.STOPPED)) {
          answered.complete(true);
        }
      }
    } catch (IOException stopped) {
      // Ending the process closes the stream under its reader.
    } finally {
      process.onExit().join();
      report("The server has stopped.\n\n" + printed.tail());
      answered.complete(false);
    }
  }

  private void report(String problem) {
    if (wanted) {
      onProblem.accept(problem);
    }
  }
}
