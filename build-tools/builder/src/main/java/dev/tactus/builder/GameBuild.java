package dev.tactus.builder;

import dev.tactus.builder.internal.Embedding;
import dev.tactus.builder.internal.GameModule;
import dev.tactus.builder.internal.KeepRules;
import dev.tactus.builder.internal.PageBuild;
import dev.tactus.builder.internal.RunnableJar;
import dev.tactus.check.Libraries;
import dev.tactus.check.RulesCheck;
import dev.tactus.check.UnsafeRules;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.wasm.WasmBuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps that follow the compiler's. Each throws {@link BuildFailure} at a user's mistake. */
public final class GameBuild {
  private final GameProject project;
  private final Consumer<String> log;
  private List<Path> corrected = List.of();
  private List<PageEntry> pages = List.of();
  private boolean debug;
  private boolean draft;

  /** Prepares to build {@code project}, and to tell {@code log} what was done. */
  public GameBuild(GameProject project, Consumer<String> log) {
    this.project = project;
    this.log = log;
  }

  /** Sets the libraries to {@linkplain Libraries correct} for the rules. */
  public GameBuild correct(List<Path> jars) {
    corrected = List.copyOf(jars);
    return this;
  }

  /** Sets the pages to compile for browsers. By default there is none. */
  public GameBuild pages(List<PageEntry> settings) {
    pages = List.copyOf(settings);
    return this;
  }

  /** Keeps method names in the pages, so that their stack traces can be read. */
  public GameBuild debug(boolean keepNames) {
    debug = keepNames;
    return this;
  }

  /** Leaves out what the {@link DevLoop} does not need, such as compressed copies. */
  public GameBuild draft(boolean forDevelopment) {
    draft = forDevelopment;
    return this;
  }

  /** Checks the rules of each game, embeds its codecs and fingerprint, and compiles the pages. */
  public void run() throws IOException {
    Libraries.correct(corrected, project.generated());
    try (var module = new GameModule(project)) {
      var embedding = new Embedding(module, project.generated());
      embedding.addCodecs();
      if (module.games().isEmpty()) {
        log.accept("No rules were checked: this module has no static field that holds a Game");
      }
      for (Game<?, ?> game : module.games().keySet()) {
        RulesCheck.verify(game);
        log.accept("The rules of " + game + " pass the check");
      }
      embedding.addFingerprints();
      if (!draft) {
        KeepRules.collect(project.classPath(), project.buildFolder().resolve("tactus/keep.pro"));
      }
      var build = new PageBuild(project, module, debug, draft, log);
      for (PageEntry page : pages) {
        build.write(page, pages.size() == 1);
      }
    } catch (UnsupportedState | UnsafeRules | WasmBuildFailure e) {
      throw new BuildFailure(e.getMessage(), e);
    }
  }

  /**
   * Writes a jar with the server, the pages and every library.
   *
   * @param serverMainClass null for the one in a package called {@code server}
   */
  public void writeJar(Path jar, @Nullable String serverMainClass) throws IOException {
    try (var module = new GameModule(project)) {
      var contents = new ArrayList<>(project.contents());
      contents.addAll(project.libraries());
      List<String> uncredited =
          RunnableJar.write(jar, module.serverMainClass(serverMainClass), contents);
      if (!uncredited.isEmpty()) {
        log.accept(
            uncredited
                + " carry no licence file. If they are not yours, put their notices in"
                + " src/main/resources/META-INF/NOTICE, which goes into the jar and the pages.");
      }
    }
    log.accept("Run it with: java -jar " + jar + " serve");
  }
}
