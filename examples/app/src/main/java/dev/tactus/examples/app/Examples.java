package dev.tactus.examples.app;

import dev.tactus.cli.CliConfig;
import dev.tactus.cli.TactusCli;
import dev.tactus.examples.legions.server.LegionsHost;
import dev.tactus.examples.orbit.server.OrbitHost;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.examples.sketch.server.SketchHost;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.examples.tanks.rules.Tanks;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.examples.tumble.server.TumbleHost;
import java.nio.file.Path;

/** The entry of {@code tactus-examples.jar}. */
public final class Examples {
  private Examples() {}

  public static void main(String[] args) {
    TactusCli.create(Examples::configure).runAndExit(args);
  }

  private static void configure(CliConfig cli) {
    cli.name("tactus-examples")
        .game(SnakeHost.HOSTED)
        .game(TanksHost.hosted(TiledMap.bundled()))
        .game(TanksHost.daily(TiledMap.bundled()))
        .game(SketchHost.hosted())
        .game(OrbitHost.HOSTED)
        .game(PuckHost.HOSTED)
        .game(TumbleHost.HOSTED)
        .game(LegionsHost.HOSTED)
        .serveOption(
            Tanks.GAME,
            "--map FILE",
            "A Tiled map (.tmx) for tanks, in place of the bundled one.",
            (bundled, file) -> TanksHost.hosted(TiledMap.read(Path.of(file))));
  }
}
