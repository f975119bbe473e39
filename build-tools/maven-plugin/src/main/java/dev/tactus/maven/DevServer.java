package dev.tactus.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's server in a process of its own, over a {@link DevSite}. */
final class DevServer implements AutoCloseable {
  private static final String ANNOUNCEMENT = "Serving at ";

  private final DevSite site;
  private final int port;
  private final Consumer<String> log;
  private final Thread onExit = new Thread(this::stop);
  private volatile @Nullable Process process;

  DevServer(Path folder, int port, Consumer<String> log) {
    site = new DevSite(folder);
    this.port = port;
    this.log = log;
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  String page() {
    return "http://127.0.0.1:" + port + "/_dev/";
  }

  /** Serves a new build, and returns whether the server came up. */
  boolean restart(String mainClass, Path classes, List<Path> libraries) throws IOException {
    stop();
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

  void showProblem(String problem) throws IOException {
    site.showProblem(problem);
  }

  @Override
  public void close() {
    stop();
    Runtime.getRuntime().removeShutdownHook(onExit);
  }

  private void relayOutput(Process server, CompletableFuture<Boolean> serving) {
    try (var output = server.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        log.accept(line);
        if (line.startsWith(ANNOUNCEMENT)) {
          serving.complete(true);
        }
      }
    } catch (IOException stopped) {
      // Ending the process closes the stream under its reader.
    } finally {
      serving.complete(false);
    }
  }

  // Its rooms are in memory, so there is nothing to wait for.
  private void stop() {
    Process running = process;
    if (running != null) {
      running.destroyForcibly().onExit().join();
    }
  }
}
