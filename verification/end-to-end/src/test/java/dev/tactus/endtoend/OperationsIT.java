package dev.tactus.endtoend;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.jvm.TactusClient;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A server as an operator runs it, seen from a real Chromium. */
class OperationsIT {
  @AutoClose private static Browser browser;

  @AutoClose
  private final TactusServer server =
      TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(0).trustProxy("127.0.0.1"))
          .start();

  @BeforeAll
  static void openBrowser() {
    browser = Browser.chromium();
  }

  @Test
  void snakeIsPlayedThroughNginxWithTlsBelowAPath(@TempDir Path folder) throws Exception {
    try (Nginx nginx = Nginx.inFrontOf(server.port(), folder)) {
      for (String transport : List.of("websocket", "socketio")) {
        String query = "?name=Ada&room=" + transport + "&transport=" + transport;
        try (Page page = browser.open(nginx.address() + "/play/snake" + query).awaitPlaying()) {
          until("a turn", () -> turns(page, transport));
          // If the turn led into a wall, the game sleeps, and the hash of this tick is its last.
          page.await("tactus.status().checkedTick >= arguments[0]", field(transport).tick());
          assertThat(page.status().get("desyncs")).isEqualTo(0L);
          assertThat(page.errors()).isEmpty();
          assertThat(page.eval("fetch('../metrics').then(answer => answer.status)"))
              .isEqualTo(401L);
        }
      }
    }
  }

  @Test
  void behindAProxyThatSendsItsUpstreamAsTheHostThePageNamesTheCause(@TempDir Path folder)
      throws IOException {
    try (Nginx nginx = Nginx.sendingItsUpstream(server.port(), folder);
        Page page = browser.open(nginx.address() + "/snake/?name=Ada&room=pit")) {
      assertThat(page.awaitText("--origin").text("body")).contains("127.0.0.1:" + server.port());
    }
  }

  private boolean turns(Page page, String room) {
    page.press(Keys.SPACE).press(Keys.ARROW_UP).press(Keys.ARROW_LEFT);
    return field(room).snakes.stream().anyMatch(snake -> !snake.corners.isEmpty());
  }

  private Field field(String room) {
    return (Field) server.lobby().room("snake", room).orElseThrow().state().join();
  }

  @Test
  void aPageFromAnotherOriginCannotConnect() {
    String opens =
        "new Promise(done => Object.assign(new WebSocket(arguments[0]),"
            + " {onopen: () => done(true), onerror: () => done(false)}))";
    String socket = server.address().replace("http", "ws") + "/ws";
    try (var other = TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(0)).start();
        Page page = browser.open(other.address() + "/healthz")) {
      assertThat(page.eval(opens, socket)).isEqualTo(false);
      assertThat(page.go(server.address() + "/healthz").eval(opens, socket)).isEqualTo(true);
    }
  }

  @Test
  void theConsoleShowsARoomAsTypedAndKicksAndCloses() {
    String markup = "<img src=x onerror=alert(1)> 🐍";
    JoinOptions options = JoinOptions.defaults().withRoom(markup);
    try (var first = TactusClient.join(SnakeGame.GAME, server.address(), options.withName(markup));
        var second = TactusClient.join(SnakeGame.GAME, server.address(), options.withName("Bo"));
        Page page = browser.open(server.consoleAddress()).awaitText(markup)) {
      assertThat(page.eval("location.hash")).isEqualTo("");
      page.click("#rooms button")
          .awaitText("snakes: [2]")
          .click("#state [data-key=snakes] summary");
      page.await("document.querySelector('#state [data-key=snakes] details')");
      page.awaitText("Download").screenshot(Path.of("target", "console.png"));
      assertThat(page.text("#players")).contains(markup, "Bo");
      assertThat(page.errors()).isEmpty();

      page.eval("(window.confirm = () => true) && 0");
      page.click("#players button");
      until("the kick", () -> first.status().closeReason() == CloseReason.KICKED);
      page.click("#close");
      until("the close", () -> second.status().closeReason() == CloseReason.ROOM_CLOSED);
    }
  }

  @Test
  void theConsoleAsksForItsToken() {
    String[] link = server.consoleAddress().split("#token=", -1);
    try (Page page = browser.open(link[0]).awaitText("Console token")) {
      page.type("#token", "a guess", Keys.ENTER).awaitText("That token is wrong");
      page.find("#token").clear();
      page.type("#token", link[1], Keys.ENTER).awaitText("Rooms on this node");
      assertThat(page.text("#summary")).startsWith("ready");
    }
  }
}
