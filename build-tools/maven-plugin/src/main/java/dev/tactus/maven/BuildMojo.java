package dev.tactus.maven;

import dev.tactus.builder.BuildFailure;
import dev.tactus.builder.GameBuild;
import dev.tactus.builder.PageEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Generates the module's codecs, checks the rules of each game, and compiles its page for browsers.
 */
@Mojo(
    name = "build",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class BuildMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${plugin.version}", readonly = true, required = true)
  String pluginVersion;

  /** The page's main class. By default, the one in a package called {@code browser}. */
  @Parameter @Nullable String mainClass;

  /**
   * The main class for play with no server, or {@code none}. By default, the one in {@code
   * offline}, if any.
   */
  @Parameter @Nullable String offlineMainClass;

  /** The page's folder under {@code tactus/web}. By default, the name of the module's one game. */
  @Parameter @Nullable String game;

  /** Libraries to correct for the rules, as {@code group:artifact}, with commas between. */
  @Parameter List<String> correct = List.of();

  /** Keeps method names in the browser module, so that its stack traces can be read. */
  @Parameter(property = "tactus.debug")
  boolean debug;

  /** Leaves out the browser build. The rules are still checked. */
  @Parameter(property = "tactus.skipBrowser")
  boolean skipBrowser;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    requireOneVersion();
    var page = new PageEntry(game, mainClass, offlineMainClass);
    try {
      new GameBuild(MavenLayout.of(project), getLog()::info)
          .correct(correctedJars())
          .pages(skipBrowser ? List.of() : List.of(page))
          .debug(debug)
          .draft(project.getContextValue(DevMojo.RUNNING) != null)
          .run();
    } catch (BuildFailure e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException("Could not read the module's classes", e);
    }
  }

  // The plugin loads the game against its own copy of the engine's API.
  private void requireOneVersion() throws MojoFailureException {
    Artifact api = project.getArtifactMap().get("dev.tactus:tactus-engine-api");
    if (api != null && !api.getBaseVersion().equals(pluginVersion)) {
      throw new MojoFailureException(
          "The plugin is version %s but the game uses Tactus %s. Give both one version."
              .formatted(pluginVersion, api.getBaseVersion()));
    }
  }

  private List<Path> correctedJars() throws MojoFailureException {
    var jars = new ArrayList<Path>();
    for (String name : correct) {
      Artifact library = project.getArtifactMap().get(name.strip());
      if (library == null) {
        throw new MojoFailureException(
            "<correct> names " + name + ", but no dependency has that group:artifact.");
      }
      jars.add(library.getFile().toPath());
    }
    return jars;
  }
}
