package dev.tactus.builder;

import dev.tactus.builder.internal.DevServer;
import dev.tactus.builder.internal.GameModule;
import dev.tactus.builder.internal.SourceWatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves a game while it is edited. Whenever a source is saved, it builds again, restarts the
 * server and reloads the open pages. A failed build is shown in them, and the last good one plays
 * on.
 *
 * @param sources the folders to watch
 * @param serverMainClass null for the one in a package called {@code server}
 */
public record DevLoop(
    GameProject project,
    List<Path> sources,
    @Nullable String serverMainClass,
    int port,
    Consumer<String> log) {

  /** Compiles the sources, and runs a {@linkplain GameBuild#draft draft} build. */
  @FunctionalInterface
  public interface Rebuild {
    /** Throws {@link BuildFailure} with the text to show in the pages. */
    void run() throws IOException, InterruptedException;
  }

  /** Runs until its thread is interrupted. */
  public void run(Rebuild rebuild) throws IOException {
    var watch = new SourceWatch(sources);
    try (var server = new DevServer(project.buildFolder().resolve("tactus/dev"), port, log)) {
      while (true) {
        try {
          serve(rebuild, server);
        } catch (BuildFailure failure) {
          String problem = String.valueOf(failure.getMessage());
          log.accept(problem);
          server.showProblem(problem);
        }
        watch.awaitChange();
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private void serve(Rebuild rebuild, DevServer server) throws IOException, InterruptedException {
    long startNanos = System.nanoTime();
    rebuild.run();
    String mainClass;
    try (var module = new GameModule(project)) {
      mainClass = module.serverMainClass(serverMainClass);
    }
    if (server.restart(mainClass, project.contents(), project.libraries())) {
      long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
      log.accept("Ready in " + millis + " ms. Players side by side: " + server.page());
    } else {
      log.accept("The server did not start. It will be tried again after the next save.");
    }
  }
}
