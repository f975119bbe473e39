package dev.tactus.builder.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's server in a process of its own, over a {@link DevSite}. */
public final class DevServer implements AutoCloseable {
  private static final String ANNOUNCEMENT = "Serving at ";

  private final DevSite site;
  private final int port;
  private final Consumer<String> log;
  private final Thread onExit = new Thread(this::stop);
  private volatile @Nullable Process process;
  private @Nullable ProblemPage standIn;

  public DevServer(Path folder, int port, Consumer<String> log) {
    site = new DevSite(folder);
    this.port = port;
    this.log = log;
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  public String page() {
    return "http://127.0.0.1:" + port + "/_dev/";
  }

  /** Serves a new build, and returns whether the server came up. */
  public boolean restart(String mainClass, List<Path> classes, List<Path> libraries)
      throws IOException {
    stop();
    closeStandIn();
    var classPath = new ArrayList<>(List.of(site.replaceWith(classes).toString()));
    libraries.forEach(library -> classPath.add(library.toString()));
    var launch =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            mainClass,
            "serve",
            "--dev",
            "--store=memory",
            "--port=" + port);
    launch.environment().put("CLASSPATH", String.join(File.pathSeparator, classPath));
    Process started = launch.redirectErrorStream(true).start();
    process = started;
    var serving = new CompletableFuture<Boolean>();
    var relay = new Thread(() -> relayOutput(started, serving), "tactus-server-output");
    relay.setDaemon(true);
    relay.start();
    return serving.join();
  }

  /** Shows a problem in the pages: over the last good build or, with none running, alone. */
  public synchronized void showProblem(String problem) {
    Process running = process;
    try {
      if (running != null && running.isAlive()) {
        site.showProblem(problem);
      } else if (standIn != null) {
        standIn.show(problem);
      } else {
        standIn = new ProblemPage(port, problem);
        log.accept("The problem is shown at " + page());
      }
    } catch (IOException e) {
      log.accept("The problem cannot be shown on port " + port + ": " + e.getMessage());
    }
  }

  private synchronized void closeStandIn() {
    if (standIn != null) {
      standIn.close();
      standIn = null;
    }
  }

  @Override
  public void close() {
    stop();
    closeStandIn();
    Runtime.getRuntime().removeShutdownHook(onExit);
  }

  private void relayOutput(Process server, CompletableFuture<Boolean> serving) {
    var printed = new ServerOutput();
    try (var output = server.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        log.accept(line);
        printed
            .add(line)
            .filter(trace -> serving.isDone())
            .ifPresent(trace -> showIfCurrent(server, trace));
        if (line.startsWith(ANNOUNCEMENT)) {
          serving.complete(true);
        }
      }
    } catch (IOException stopped) {
      // Ending the process closes the stream under its reader.
    } finally {
      server.onExit().join();
      showIfCurrent(server, "The server has stopped.\n\n" + printed.tail());
      serving.complete(false);
    }
  }

  private synchronized void showIfCurrent(Process server, String problem) {
    if (server.equals(process)) {
      showProblem(problem);
    }
  }

  // Its rooms are in memory, so there is nothing to wait for.
  private synchronized void stop() {
    Process running = process;
    process = null;
    if (running != null) {
      running.destroyForcibly().onExit().join();
    }
  }
}
