package dev.tactus.bindings;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Generates what a view written in JavaScript imports. The build calls it. */
public final class ScriptBindings {
  private static final String START =
      """

      import { start as startPage } from '../_tactus/page.js';
      import { bridge } from '../_tactus/script-view.js';

      export { Smoother, trailAt } from '../_tactus/motion.js';
      export const start = (view, settings) => startPage({ ...settings, view: bridge(types, view) });
      """;

  private ScriptBindings() {}

  /** Writes {@code game.js} and {@code game.d.ts} into {@code folder}, that of the game's page. */
  public static void writeTo(Game<?, ?> game, Path folder) throws IOException {
    var types = new ScriptTypes(game, Flavour.PAGE);
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("game.js"), ModuleSource.of(types) + START);
    Files.writeString(folder.resolve("game.d.ts"), Declarations.of(types));
  }
}
