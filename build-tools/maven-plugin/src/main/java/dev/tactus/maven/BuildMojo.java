package dev.tactus.maven;

import dev.tactus.bindings.ScriptBindings;
import dev.tactus.check.Libraries;
import dev.tactus.check.RulesCheck;
import dev.tactus.check.UnsafeRules;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.wasm.WasmBuild;
import dev.tactus.wasm.WasmBuildFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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
    correctLibraries();
    try (var module = new GameModule(project)) {
      module.generateCodecs();
      if (module.games().isEmpty()) {
        getLog().warn("No rules were checked: this module has no static field that holds a Game");
      }
      for (Game<?, ?> found : module.games()) {
        RulesCheck.verify(found);
        getLog().info("The rules of " + found + " pass the check");
      }
      if (!skipBrowser) {
        buildPage(module);
      }
    } catch (UnsupportedState | UnsafeRules | WasmBuildFailure e) {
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

  private void correctLibraries() throws MojoExecutionException, MojoFailureException {
    var jars = new ArrayList<Path>();
    for (String name : correct) {
      Artifact library = project.getArtifactMap().get(name.strip());
      if (library == null) {
        throw new MojoFailureException(
            "<correct> names " + name + ", but no dependency has that group:artifact.");
      }
      jars.add(library.getFile().toPath());
    }
    try {
      Libraries.correct(jars, Path.of(project.getBuild().getOutputDirectory()));
    } catch (IOException e) {
      throw new MojoExecutionException("Could not correct " + correct, e);
    }
  }

  private void buildPage(GameModule module) throws MojoFailureException, IOException {
    String online =
        mainClass != null ? mainClass : module.mainClassIn("browser", "mainClass").orElse(null);
    if (online == null) {
      getLog().info("No page to build: no package called browser has a main class");
      return;
    }
    String name = game != null ? game : module.gameName();
    String folder = "tactus/web/" + name + "/";
    compile(module, online, folder + "game.wasm");
    for (Game<?, ?> found : module.games()) {
      if (found.name().equals(name)) {
        ScriptBindings.writeTo(found, module.classes().resolve(folder));
      }
    }
    String offline =
        offlineMainClass != null
            ? offlineMainClass
            : module.mainClassIn("offline", "offlineMainClass").orElse(null);
    if (offline != null && !offline.equals("none")) {
      compile(module, offline, folder + "offline.wasm");
    }
    addStandardPage(module, folder + "index.html");
    WasmBuild.compressScripts(module.classPath(), module.classes());
  }

  private void compile(GameModule module, String main, String output) {
    boolean compiled =
        WasmBuild.of(main)
            .classPath(module.classPath())
            .debug(debug)
            .compress(true)
            .stampFile(Path.of(project.getBuild().getDirectory(), output + ".stamp"))
            .writeTo(module.classes().resolve(output));
    getLog().info(output + (compiled ? " was built" : " is up to date"));
  }

  private void addStandardPage(GameModule module, String page) throws IOException {
    // The output folder cannot tell a game's own page from the copy that an earlier build left.
    if (project.getResources().stream()
        .anyMatch(resources -> Files.exists(Path.of(resources.getDirectory(), page)))) {
      return;
    }
    try (InputStream standard = module.open("tactus/page/index.html")) {
      if (standard != null) {
        Files.write(module.classes().resolve(page), standard.readAllBytes());
      }
    }
  }
}
