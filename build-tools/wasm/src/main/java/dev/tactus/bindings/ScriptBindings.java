package dev.tactus.bindings;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generates what a view written in JavaScript imports. The Maven plugin calls it. */
public final class ScriptBindings {
  private ScriptBindings() {}

  /** Writes {@code game.js} and {@code game.d.ts} into {@code folder}, that of the game's page. */
  public static void writeTo(Game<?, ?> game, Path folder) throws IOException {
    var types = new ScriptTypes(game);
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("game.js"), ModuleSource.of(types));
    Files.writeString(folder.resolve("game.d.ts"), Declarations.of(types));
  }
}
