package dev.tactus.endtoend.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.JoinOptions;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.jvm.TactusClient;
import dev.tactus.server.TactusServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chromium.HasCdp;

/** What people and phones do to a tab in mid-match. */
class TabsTour {
  private static final String NOTE_RESTORING =
      "void addEventListener('pageshow', event => event.persisted && (sessionStorage.restored = 1), true)";

  @AutoClose private static Browser browser;

  @AutoClose
  private final TactusServer server =
      TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(0)).start();

  @BeforeAll
  static void openBrowser() {
    browser = Browser.chromium("--enable-features=BackForwardCache");
  }

  @Test
  void backAndForwardThroughTheCacheKeepTheSeatAndTheHost() {
    try (Page page = browser.open(elsewhere()).go(room()).awaitPlaying();
        var guest =
            TactusClient.join(
                SnakeGame.GAME, server.address(), JoinOptions.defaults().withRoom("r"))) {
      page.eval(NOTE_RESTORING);

      page.driver().navigate().back();
      awaitPlayers(players -> players.get(0).away());
      page.driver().navigate().forward();

      page.await("sessionStorage.restored");
      awaitPlayers(players -> players.size() == 2 && !players.get(0).away());
      assertThat(page.awaitPlaying().status().get("player")).isEqualTo(0L);
      assertThat(page.text("#panel")).contains("you, host");
      assertThat(guest.status().host()).isEqualTo(new PlayerId(0));
      assertThat(guest.status().connected()).isTrue();
    }
  }

  @Test
  void backAfterTheSeatHasGoneSaysSo() {
    try (Page page = browser.open(room()).awaitPlaying().go(elsewhere())) {
      awaitPlayers(players -> players.get(0).away());
      int port = server.port();
      server.close();
      try (var later =
              TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(port)).start();
          var other =
              TactusClient.join(
                  SnakeGame.GAME, later.address(), JoinOptions.defaults().withRoom("r"))) {
        page.driver().navigate().back();

        page.awaitText("lost your seat");
        assertThat(other.status().connected()).isTrue();
      }
    }
  }

  @Test
  void aDuplicatedTabTakesTheSeatAndTheFirstKeepsItsChoice() {
    try (Page page = browser.open(room()).awaitPlaying()) {
      // Like a duplicated tab, it starts with a copy of this one's storage.
      page.eval("void (window.twin = open(location.href))");
      page.awaitText("You are playing in another tab")
          .press(Keys.ESCAPE)
          .press(Keys.ESCAPE)
          .press(Keys.ESCAPE);
      page.await("twin.tactus.status().player === 0");

      assertThat(page.click("#stopped #reload").awaitPlaying().status().get("player"))
          .isEqualTo(0L);
      awaitPlayers(players -> players.size() == 1);
    }
  }

  @Test
  void aFrozenPageResumesItsSeatWhenItWakes() {
    try (Page page = browser.open(room()).awaitPlaying().click("#add-bot").awaitText("Bot")) {
      var devTools = (HasCdp) page.driver();
      devTools.executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "frozen"));
      awaitPlayers(players -> players.get(0).away());
      int frozenUntil = field().tick();
      devTools.executeCdpCommand("Page.setWebLifecycleState", Map.of("state", "active"));

      page.await("tactus.status().checkedTick > arguments[0]", frozenUntil);
      awaitPlayers(players -> players.size() == 2 && !players.get(0).away());
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
      assertThat(page.errors()).isEmpty();
    }
  }

  private String room() {
    return server.address() + "/snake/?room=r&name=Ada";
  }

  /** Returns a page of another site, without which Chromium would not use the cache. */
  private String elsewhere() {
    return "http://localhost:" + server.port() + "/healthz";
  }

  private Field field() {
    return (Field) server.lobby().room("snake", "r").orElseThrow().state().join();
  }

  private void awaitPlayers(Predicate<List<Player>> condition) {
    await().atMost(Duration.ofMinutes(2)).until(() -> field().players(), condition);
  }
}
