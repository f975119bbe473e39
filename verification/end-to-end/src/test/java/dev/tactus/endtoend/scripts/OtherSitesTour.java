package dev.tactus.endtoend.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Snake's static files on a site with a strict script policy, and its own page in that site's
 * frame.
 */
class OtherSitesTour {
  private static final Path STATIC = Path.of("../../examples/snake/target/static");
  private static final String WORKER =
      """
      import { connect } from './npm/index.js';
      const room = await connect(location.search.slice(1), { name: 'Ada', transport: 'webtransport' });
      room.on('confirmed', () => postMessage(`${room.frame()?.current.tactus.players[0]?.name} by ${room.status().transport}`));
      """;
  private static final Map<String, String> TYPES =
      Map.of(
          "js", "text/javascript", "css", "text/css", "html", "text/html", "svg", "image/svg+xml");

  @AutoClose private static final Browser BROWSER = Browser.chromium();

  private final HttpServer friend = site();
  private final HttpServer stranger = site();

  @AutoClose
  private final TactusServer server =
      TactusServer.create(
              config -> config.game(SnakeHost.HOSTED).port(0).allowOrigin(address(friend)))
          .start();

  @AfterEach
  void stop() {
    friend.stop(0);
    stranger.stop(0);
  }

  @Test
  void uploadedPagesPlayTogetherAndShowTheReplayPastAPreflight() {
    try (Page standard = BROWSER.open(address(friend) + "/snake/index.html?room=pit&name=Ada");
        Page scripted = BROWSER.open(address(friend) + "/snake/neon.html?room=pit&name=Bob")) {
      standard.awaitPlaying().awaitText("Bob");
      scripted.awaitPlaying().awaitText("Ada");
      String replay = server.address() + "/api/replay?game=snake&room=pit";
      standard.await(
          "fetch(arguments[0], { credentials: 'include', headers: { Authorization: 'Bearer x' }"
              + " }).then((it) => it.ok)",
          replay);
      standard.go(address(friend) + "/snake/index.html?replay=pit").awaitText("Ada");

      assertThat(standard.errors()).isEmpty();
      assertThat(scripted.errors()).isEmpty();
    }
  }

  @Test
  void thePackageJoinsFromAWorkerAndGetsDatagrams() {
    try (Page page = BROWSER.open(address(friend) + "/snake/NOTICE.txt")) {
      page.eval(
          "void (new Worker(`/worker.js?${arguments[0]}`, { type: 'module' }).onmessage = ({ data"
              + " }) => (window.news = data))",
          server.address());
      page.await("window.news === 'Ada by webtransport'");
    }
  }

  @Test
  void theTopOfAnUploadLeadsToTheMenuAndOfflinePlay() {
    try (Page page = BROWSER.open(address(friend) + "/index.html")) {
      assertThat(page.click("#offline").awaitPlaying().errors()).isEmpty();
    }
  }

  @Test
  void anUploadOnAnUnknownSiteSaysWhatTheServerNeeds() {
    try (Page page = BROWSER.open(address(stranger) + "/snake/index.html?room=pit&name=Eve")) {
      assertThat(page.text("#stopped")).contains(address(stranger), "--origin");
    }
  }

  @Test
  void onlyAnAllowedSiteFramesAGameAndNoneTheConsole() {
    assertThat(framedTitle(friend, "/snake/?room=pit&name=Ada")).isIn("Loading…", "Snake");
    assertThat(framedTitle(stranger, "/snake/")).isNotIn("Loading…", "Snake");
    assertThat(framedTitle(friend, "/_console/")).isNotEqualTo("Tactus console");
  }

  private Object framedTitle(HttpServer site, String path) {
    try (Page page = BROWSER.open(address(site) + "/snake/NOTICE.txt")) {
      page.eval(
          "new Promise((onload) =>"
              + " document.body.append(Object.assign(document.createElement('iframe'), { src:"
              + " arguments[0], onload: () => onload() })))",
          server.address() + path);
      page.driver().switchTo().frame(0);
      return page.eval("document.title");
    }
  }

  private static String address(HttpServer site) {
    return "http://localhost:" + site.getAddress().getPort();
  }

  private HttpServer site() {
    try {
      var site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
      site.createContext("/", this::serve);
      site.start();
      return site;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      Path file =
          (path.startsWith("/npm/") ? STATIC.getParent() : STATIC).resolve(path.substring(1));
      boolean isWorker = path.equals("/worker.js");
      if (!isWorker && !Files.exists(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      byte[] body =
          path.endsWith(".html")
              ? Files.readString(file)
                  .replace("boot.js\"", "boot.js\" data-server=\"" + server.address() + "\"")
                  .getBytes(UTF_8)
              : isWorker ? WORKER.getBytes(UTF_8) : Files.readAllBytes(file);
      String type = TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), "text/plain");
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange
          .getResponseHeaders()
          .set("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
