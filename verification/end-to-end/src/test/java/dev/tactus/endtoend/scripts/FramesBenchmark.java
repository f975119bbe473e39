package dev.tactus.endtoend.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.bindings.NpmPackage;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Game;
import dev.tactus.server.TactusServer;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Times what a script spends in each animation frame on getting 2,000 entities to draw. */
class FramesBenchmark {
  private static final String MEASURE =
      """
      (async (game, withMap) => {
        const room = await (await import(`/${game}/index.js`)).connect(location.origin, { seating: 'CREATE_PRIVATE' });
        if (withMap) room.send({});
        const context = document.body.appendChild(document.createElement('canvas')).getContext('2d');
        const [fresh, same] = [[], []];
        for (let count = 0, last; count < 720; count++) {
          await new Promise(requestAnimationFrame);
          const start = performance.now();
          const frame = room.frame();
          const millis = performance.now() - start;
          if (count >= 240) (frame.current === last ? same : fresh).push(millis);
          last = frame?.current;
          context.reset();
          last?.entities.forEach((it, at) => context.fillRect(frame.lerp(frame.previous.entities[at].x, it.x), it.y, 1, 1));
        }
        const { entities, tiles } = room.frame().current;
        room.leave();
        const mean = (all) => (all.reduce((sum, it) => sum + it, 0) / all.length).toFixed(2);
        return `${game}, ${entities.length} entities, ${tiles.length} tiles: ${mean([...fresh, ...same])} ms a frame; `
          + `${mean(fresh)} in the ${fresh.length} with a new tick, ${mean(same)} in the other ${same.length}`;
      })(...arguments)\
      """;

  @Test
  void getsAFrame() throws IOException {
    publish(Swarms.Tree.GAME, Swarms.Tree.class);
    publish(Swarms.Graph.GAME, Swarms.Graph.class);
    try (TactusServer server =
        TactusServer.create(config -> config.game(Swarms.Tree.GAME).game(Swarms.Graph.GAME).port(0))
            .start()) {
      for (Supplier<Browser> kind :
          List.<Supplier<Browser>>of(Browser::chromium, Browser::firefox)) {
        try (Browser browser = kind.get()) {
          for (String game : List.of("tree", "graph")) {
            try (Page page = browser.open(server.address() + "/" + game + "/")) {
              for (int tiles : new int[] {0, Swarms.TILES}) {
                Object figures = page.eval(MEASURE, game, tiles > 0);
                System.out.println(browser.version() + ", " + figures);
                assertThat(figures)
                    .asString()
                    .contains(Swarms.ENTITIES + " entities, " + tiles + " tiles");
              }
            }
          }
        }
      }
    }
  }

  /** Puts the game's package where the server finds it. Snake's site lends Tactus's scripts. */
  private static void publish(Game<?, ?> game, Class<?> main) throws IOException {
    Path site = Files.createDirectories(Path.of("target/swarms"));
    if (!Files.exists(site.resolve("_tactus"))) {
      Files.createSymbolicLink(
          site.resolve("_tactus"),
          Path.of("../../examples/snake/target/static/_tactus").toAbsolutePath());
    }
    WasmBuild.of(main.getName())
        .stampFile(site.resolve(game.name() + ".stamp"))
        .writeTo(site.resolve(game.name() + "/game.wasm"));
    Path served = Path.of("target/test-classes/tactus/web", game.name());
    NpmPackage.writeTo(game, site, List.of("game"), served);
    Files.writeString(served.resolve("index.html"), "<!doctype html><body>");
  }
}
