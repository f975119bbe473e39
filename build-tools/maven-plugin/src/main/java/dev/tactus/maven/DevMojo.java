package dev.tactus.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Serves the game until stopped. Whenever a source is saved, it builds again, restarts the server
 * and reloads the open pages. A failed build is shown in them, and the last good one plays on.
 */
@Mojo(name = "dev", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class DevMojo extends AbstractMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  /** The class whose main method takes {@code serve}. By default, the one in {@code server}. */
  @Parameter @Nullable String serverMainClass;

  /** The port to serve on. */
  @Parameter(property = "tactus.port", defaultValue = "8080")
  int port;

  private final LifecycleExecutor lifecycle;
  private final BuildPluginManager plugins;

  /** Called by Maven. */
  @Inject
  public DevMojo(LifecycleExecutor lifecycle, BuildPluginManager plugins) {
    this.lifecycle = lifecycle;
    this.plugins = plugins;
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    MavenProject project = session.getCurrentProject();
    Path target = Path.of(project.getBuild().getDirectory());
    var sources = new SourceWatch(sourceFolders(project));
    try (var server = new DevServer(target.resolve("tactus/dev"), port, getLog()::info)) {
      while (true) {
        rebuild(project, server);
        sources.awaitChange();
      }
    } catch (IOException e) {
      throw new MojoExecutionException(e.getMessage(), e);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private void rebuild(MavenProject project, DevServer server)
      throws IOException, MojoFailureException {
    long startNanos = System.nanoTime();
    try {
      // The project's own compiler settings apply, and this JVM stays warm between builds.
      for (MojoExecution step :
          lifecycle.calculateExecutionPlan(session, "process-classes").getMojoExecutions()) {
        plugins.executeMojo(session, step);
      }
    } catch (Exception failure) {
      String problem =
          failure instanceof MojoFailureException detailed && detailed.getLongMessage() != null
              ? detailed.getLongMessage()
              : String.valueOf(failure.getMessage());
      getLog().error(problem);
      server.showProblem(problem);
      return;
    }
    try (var module = new GameModule(project)) {
      String mainClass = module.serverMainClass(serverMainClass);
      if (!server.restart(mainClass, module.classes(), module.libraries(Artifact.SCOPE_RUNTIME))) {
        getLog().error("The server did not start. It will be tried again after the next save.");
        return;
      }
    }
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    getLog().info("Ready in " + millis + " ms. Players side by side: " + server.page());
  }

  private static List<Path> sourceFolders(MavenProject project) {
    var folders = new ArrayList<Path>();
    project.getCompileSourceRoots().forEach(root -> folders.add(Path.of(root)));
    project.getResources().forEach(resources -> folders.add(Path.of(resources.getDirectory())));
    folders.removeIf(folder -> folder.startsWith(project.getBuild().getDirectory()));
    return folders;
  }
}
