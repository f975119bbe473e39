package dev.tactus.builder.internal;

import dev.tactus.bindings.ScriptBindings;
import dev.tactus.builder.GameProject;
import dev.tactus.builder.PageEntry;
import dev.tactus.engine.Game;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes all that a browser needs to play a game. */
public record PageBuild(
    GameProject project, GameModule module, boolean debug, boolean draft, Consumer<String> log) {

  public void write(PageEntry page) throws IOException {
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
    for (Game<?, ?> found : module.games().keySet()) {
      if (found.name().equals(name)) {
        ScriptBindings.writeTo(found, project.generated().resolve(folder));
      }
    }
    String offline =
        page.offlineMainClass() != null
            ? page.offlineMainClass()
            : module.mainClassIn("offline", "offlineMainClass").orElse(null);
    if (offline != null && !offline.equals("none")) {
      compile(offline, folder + "offline.wasm");
    }
    addStandardPage(folder + "index.html");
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
