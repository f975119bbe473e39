package dev.tactus.builder.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The game's server in a process of its own, over a {@link DevSite}. */
public final class DevServer implements AutoCloseable {

  private final DevSite site;
  private final Path rooms;
  private final int port;
  private final Consumer<String> log;
  private final Thread onExit = new Thread(this::stop);
  private volatile @Nullable ServerProcess process;
  private @Nullable ProblemPage standIn;

  public DevServer(Path folder, int port, Consumer<String> log) throws IOException {
    site = new DevSite(folder.resolve("site"));
    rooms = Files.createDirectories(folder.resolve("rooms"));
    PathUtils.cleanDirectory(rooms);
    this.port = port;
    this.log = log;
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  public String page() {
    return "http://127.0.0.1:" + port + "/_dev/";
  }

  /** Serves a new build with the rooms of the last, and returns whether the server came up. */
  public boolean restart(String mainClass, List<Path> classes, List<Path> libraries)
      throws IOException {
    ServerProcess running = process;
    if (running != null && !running.stopServing()) {
      running.end();
      running = null;
    }
    closeStandIn();
    Path folder = site.replaceWith(classes);
    if (running == null) {
      // After a stop that hung, a room goes on from as far as the new rules agree with the old.
      List<String> arguments =
          List.of("serve", "--dev", "--data=" + rooms, "--restart-from-snapshot", "--port=" + port);
      running = new ServerProcess(folder, libraries, arguments, log, this::showProblem);
      process = running;
    }
    return running.serve(mainClass);
  }

  /** Shows a problem in the pages: over the last good build or, with none running, alone. */
  public synchronized void showProblem(String problem) {
    ServerProcess running = process;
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

  // Its rooms are not wanted again, so there is nothing to wait for.
  private void stop() {
    ServerProcess running = process;
    if (running != null) {
      running.end();
    }
  }
}
