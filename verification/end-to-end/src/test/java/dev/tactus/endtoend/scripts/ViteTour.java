package dev.tactus.endtoend.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.endtoend.Ports;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new Vite project outside the checkout, with the manual's first client as its only code. */
class ViteTour {
  private static final Path PACKAGE =
      Path.of("../../examples/snake/target/npm").toAbsolutePath().normalize();

  private static final String VITE = "node_modules/vite/bin/vite.js";

  private final int port = Ports.unused();
  private final String site = "http://localhost:" + port;

  @AutoClose private final Browser browser = Browser.chromium();

  @AutoClose
  private final TactusServer server =
      TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(0).allowOrigin(site))
          .start();

  @TempDir Path folder;

  @Test
  void twoPlayersMeetUnderTheDevelopmentServerAndInTheBuiltSite() throws Exception {
    String manual = Files.readString(Path.of("../../docs/javascript.md"));
    String client = manual.replaceFirst("(?s).*?```js\n(.*?)```.*", "$1");
    String configuration = manual.replaceFirst("(?s).*?echo \"(.*?)\" > vite.config.mjs.*", "$1");
    assertThat((client + configuration).lines()).hasSizeLessThanOrEqualTo(15);
    Files.writeString(
        folder.resolve("vite.config.mjs"),
        configuration.replace("PATH/TO/examples/snake/target/npm", PACKAGE.toString()));
    Files.writeString(
        folder.resolve("main.js"), client.replace("http://localhost:8080", server.address()));
    Files.writeString(
        folder.resolve("index.html"), "<body><script type=module src=main.js></script>");
    Files.writeString(folder.resolve("package.json"), "{}");
    run("npm", "install", "--no-audit", "vite@8", PACKAGE.toString());

    meet("dev", 2);
    // A copy, as from a registry, is bundled ahead of time, which a linked folder is not.
    Files.delete(folder.resolve("vite.config.mjs"));
    run("npm", "uninstall", "--no-audit", "snake");
    run("npm", "install", "--no-audit", "--install-links", PACKAGE.toString());
    meet("dev", 4);
    run("node", VITE, "build");
    meet("preview", 6);
  }

  private void meet(String command, int seats) throws IOException {
    Process vite = start("node", VITE, command, "--host", "127.0.0.1", "--port", "" + port);
    try {
      await()
          .atMost(Duration.ofMinutes(1))
          .ignoreExceptions()
          .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
      try (Page ada = browser.open(site);
          Page bob = browser.open(site)) {
        for (Page page : List.of(ada, bob)) {
          page.awaitText(seats + " players");
          assertThat(page.errors()).isEmpty();
        }
        bob.screenshot(Path.of("target/screenshots/vite.png"));
      }
    } finally {
      vite.destroy();
      vite.onExit().join();
    }
  }

  private void run(String... command) throws Exception {
    assertThat(start(command).waitFor())
        .as(Files.readString(folder.resolve("output.txt")))
        .isZero();
  }

  private Process start(String... command) throws IOException {
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("output.txt").toFile())
        .start();
  }
}
