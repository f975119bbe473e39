package dev.tactus.maven;

import dev.tactus.builder.BuildFailure;
import dev.tactus.builder.DevLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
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

/** Serves the game until stopped, and builds it again whenever a source is saved. */
@Mojo(name = "dev", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class DevMojo extends AbstractMojo {
  /** Tells {@link BuildMojo}, as a key of the project's context, that this goal is running it. */
  static final String RUNNING = "tactus.dev";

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
  public void execute() throws MojoExecutionException {
    MavenProject project = session.getCurrentProject();
    project.setContextValue(RUNNING, true);
    try {
      new DevLoop(
              MavenLayout.of(project),
              sourceFolders(project),
              serverMainClass,
              port,
              getLog()::info)
          .run(this::rebuild);
    } catch (IOException e) {
      throw new MojoExecutionException(e.getMessage(), e);
    }
  }

  private void rebuild() {
    try {
      // The project's own compiler settings apply, and this JVM stays warm between builds.
      for (MojoExecution step :
          lifecycle.calculateExecutionPlan(session, "process-classes").getMojoExecutions()) {
        plugins.executeMojo(session, step);
      }
    } catch (Exception failure) {
      throw new BuildFailure(
          failure instanceof MojoFailureException detailed && detailed.getLongMessage() != null
              ? detailed.getLongMessage()
              : failure.getMessage(),
          failure);
    }
  }

  private static List<Path> sourceFolders(MavenProject project) {
    var folders = new ArrayList<Path>();
    project.getCompileSourceRoots().forEach(root -> folders.add(Path.of(root)));
    project.getResources().forEach(resources -> folders.add(Path.of(resources.getDirectory())));
    folders.removeIf(folder -> folder.startsWith(project.getBuild().getDirectory()));
    return folders;
  }
}
