package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Game;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import dev.tactus.wasm.WasmBuild;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsIT {
  @AutoClose private final Browser browser = Browser.chromium();
  @AutoClose private final RoomStore store = RoomStore.inMemory();
  @TempDir Path folder;

  @Test
  void aPageReadsWhatTheServerReadsAndAReplayKeepsTheAssetsOfItsOwnBuild() throws Exception {
    try (TactusServer first = deploy("first", "\uFEFFOld café 🌲\r\n")) {
      Page page = browser.open(first.address() + "/ledger/?room=taped&name=Ada");
      page.awaitText("Old café 🌲").await("tactus.status().checkedTick > 60");
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
      page.close();
    }
    try (TactusServer second = deploy("second", "New motto\n")) {
      browser.open(second.address() + "/ledger/?room=other&name=Bob").awaitText("New motto");

      Page replay = browser.open(second.address() + "/ledger/?replay=taped");
      // The room lived on under the new build, which began a second part.
      replay.click("#part-0");
      replay.awaitText("Old café 🌲").await("seek.max > 60 && seek.value === seek.max");
      assertThat(replay.errors()).isEmpty();
    }
  }

  private TactusServer deploy(String build, String motto) throws Exception {
    Path classes = Files.createDirectory(folder.resolve(build));
    Path source =
        Files.copy(Path.of("src/test/resources/Ledger.java.txt"), classes.resolve("Ledger.java"));
    String processors = System.getProperty("java.class.path");
    String[] arguments = {
      "-processorpath", processors, "-d", classes.toString(), source.toString()
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    // Larger than a class file's longest constant, and with every value of a byte.
    byte[] rates = new byte[200_000];
    new Random(motto.length()).nextBytes(rates);
    Files.write(classes.resolve("ledger/rates.bin"), rates);
    Files.writeString(classes.resolve("ledger/motto.txt"), motto);

    Path site = classes.resolve("tactus/web/ledger");
    WasmBuild.of("ledger.Ledger$Page")
        .classPath(List.of(classes))
        .writeTo(site.resolve("game.wasm"));
    try (InputStream page = getClass().getResourceAsStream("/tactus/page/index.html")) {
      Files.copy(page, site.resolve("index.html"));
    }
    var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
    var game = (Game<?, ?>) loader.loadClass("ledger.Ledger").getField("GAME").get(null);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return TactusServer.create(config -> config.game(game).store(store).port(0)).start();
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
