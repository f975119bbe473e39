package dev.tactus.builder.internal;

import dev.tactus.bindings.NpmPackage;
import dev.tactus.bindings.ScriptBindings;
import dev.tactus.builder.GameProject;
import dev.tactus.builder.PageEntry;
import dev.tactus.engine.Game;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes all that a browser needs to play a game. */
public record PageBuild(
    GameProject project, GameModule module, boolean debug, boolean draft, Consumer<String> log) {

  /** Writes a page. Unless it {@code isOnly} one, its npm package gets a folder of its own. */
  public void write(PageEntry page, boolean isOnly) throws IOException {
    String online =
        page.mainClass() != null
            ? page.mainClass()
            : module.mainClassIn("browser", "mainClass").orElse(null);
    if (online == null) {
      log.accept("No page to build: no package called browser has a main class");
      return;
    }
    String name = page.game() != null ? page.game() : module.gameName();
    String folder = "tactus/web/" + name + "/";
    compile(online, folder + "game.wasm");
    var modules = new ArrayList<>(List.of("game"));
    String offline =
        page.offlineMainClass() != null
            ? page.offlineMainClass()
            : module.mainClassIn("offline", "offlineMainClass").orElse(null);
    if (offline != null && !offline.equals("none")) {
      compile(offline, folder + "offline.wasm");
      modules.add("offline");
    }
    addStandardPage(folder + "index.html");
    Game<?, ?> game =
        module.games().keySet().stream()
            .filter(it -> it.name().equals(name))
            .findFirst()
            .orElse(null);
    if (game != null) {
      ScriptBindings.writeTo(game, project.generated().resolve(folder));
    }
    Path site = project.buildFolder().resolve("static");
    StaticSite.write(project.classPath(), name, site);
    if (game != null) {
      Path npm = project.buildFolder().resolve("npm");
      NpmPackage.writeTo(game, site, modules, isOnly ? npm : npm.resolve(name));
    }
    if (!draft) {
      WasmBuild.compressScripts(project.classPath(), project.generated());
    }
  }

  private void compile(String main, String output) {
    boolean compiled =
        WasmBuild.of(main)
            .classPath(project.classPath())
            .debug(debug)
            .compress(!draft)
            .stampFile(project.buildFolder().resolve(output + ".stamp"))
            .writeTo(project.generated().resolve(output));
    log.accept(output + (compiled ? " was built" : " is up to date"));
  }

  private void addStandardPage(String page) throws IOException {
    Path file = project.generated().resolve(page);
    // The classes cannot tell a game's own page from the copy that an earlier build left.
    if (project.resources().stream().anyMatch(folder -> Files.exists(folder.resolve(page)))) {
      if (!project.classes().contains(project.generated())) {
        Files.deleteIfExists(file);
      }
      return;
    }
    try (InputStream standard = module.open("tactus/page/index.html")) {
      if (standard != null) {
        Files.write(file, standard.readAllBytes());
      }
    }
  }
}
