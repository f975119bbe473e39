package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Game;
import dev.tactus.examples.snake.rules.FieldCodec;
import dev.tactus.examples.snake.rules.MoveCodec;
import dev.tactus.examples.snake.rules.SnakeEngine;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The frame that every game shares, tried with snake. */
class GamePageIT {
  private static final String ODD_NAME = "<img src=x> &amp; 👩‍🚀 مريم 蛇";

  @AutoClose private static Browser browser;
  @AutoClose private static TactusServer server;
  private final List<Page> pages = new ArrayList<>();

  @BeforeAll
  static void start() {
    browser = Browser.chromium();
    server = serve(0, RoomStore.inMemory());
  }

  @AfterEach
  void closePages() {
    pages.forEach(Page::close);
  }

  @Test
  void aPrivateRoomIsJoinedAndWatchedByItsLinkAndAReloadKeepsTheSeat() {
    Page host = open("").type("#name", "Ada").click("#private").awaitPlaying();
    String link = host.driver().getCurrentUrl();
    assertThat(link).doesNotContain("Ada");
    Page guest = openAddress(link).type("#name", "Bo" + Keys.ENTER).awaitPlaying();
    Page watcher = openAddress(link).click("#watch").awaitPlaying();

    assertThat(guest.reload().awaitPlaying().status().get("player")).isEqualTo(1L);
    assertThat(watcher.reload().awaitPlaying().status().get("player")).isNull();

    host.awaitText("Bo").click(".kick").click("#keep").click(".kick");
    assertThat(host.text("dialog h2")).matches("Remove .Bo.\\?");
    assertThat(guest.status().get("connected")).isEqualTo(true);
    host.click("#remove");
    assertThat(guest.text("#stopped")).contains("You were removed");
    assertThat(pages).allSatisfy(page -> assertThat(page.errors()).isEmpty());
  }

  @Test
  void namesShowAsTypedAndRefusalsAreExplained() {
    Page page = open("?room=" + encode(ODD_NAME) + "&name=" + encode(ODD_NAME)).awaitPlaying();

    assertThat(page.text("#room")).isEqualTo(ODD_NAME);
    assertThat(page.text("#panel bdi")).isEqualTo(ODD_NAME);
    page.await(
        """
        ['Space', 'KeyW', 'KeyS', 'KeyA', 'KeyD'].forEach(code => ['keydown', 'keyup']
            .forEach(type => document.body.dispatchEvent(new KeyboardEvent(type, {code, bubbles: true}))))
          || document.getElementById('toasts').innerText.includes('A snake cannot reverse.')""");
  }

  @Test
  void aPageResumesItsSeatWhenItsServerRestarts() {
    try (RoomStore store = RoomStore.inMemory()) {
      Page page;
      int port;
      try (TactusServer first = serve(0, store)) {
        port = first.port();
        page = openAddress(first.address() + "/snake/?room=r&name=Ada").awaitPlaying();
      }
      page.awaitText("Reconnecting");
      assertThat(page.status().get("connected")).isEqualTo(false);

      try (TactusServer second = serve(port, store)) {
        assertThat(page.awaitPlaying().status().get("player")).isEqualTo(0L);
        assertThat(second.lobby().rooms().join()).hasSize(1);
      }
    }
  }

  @Test
  void aHiddenTabKeepsUp() {
    Page page = open("?room=hidden&name=Ada").awaitPlaying().click("#add-bot");

    page.driver().manage().window().minimize();
    long hiddenAtTick = (Long) page.await("document.hidden && tactus.status().checkedTick");
    page.await("tactus.status().checkedTick > arguments[0] + 30", hiddenAtTick);

    assertThat(page.status().get("desyncs")).isEqualTo(0L);
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void offlinePlayNeedsNoServerOnceTheMenuHasLoaded() {
    Page page;
    try (TactusServer brief = serve(0, RoomStore.inMemory())) {
      page = openAddress(brief.address() + "/snake/");
      page.await("performance.getEntries().some(entry => entry.name.endsWith('offline.wasm'))");
    }
    page.click("#offline").awaitPlaying().click("#leave").click("#offline").awaitPlaying();

    page.await("tactus.status().checkedTick > arguments[0]", page.status().get("confirmedTick"));

    page.await("document.querySelectorAll('#panel .row').length === 4");
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void theDebugOverlayAddsLatencyAndShowsItsCost() {
    Page page = open("?room=slow&name=Ada&debug").awaitPlaying().click("#add-bot");

    page.type("#latency", Keys.END).type("#jitter", Keys.ARROW_RIGHT);

    page.await("parseInt(document.getElementById('round-trip').innerText) > 300");
    page.await("parseInt(document.getElementById('depth').innerText) > 8");
    page.await("parseInt(document.getElementById('rollbacks').innerText) > 0");
    assertThat(page.status().get("desyncs")).isEqualTo(0L);
  }

  @Test
  void aReplayPausesStepsAndSeeksAndADamagedFileIsExplained(@TempDir Path folder)
      throws IOException {
    open("?room=taped&name=Ada")
        .awaitPlaying()
        .click("#add-bot")
        .awaitText("Bot")
        .await("tactus.status().checkedTick > 60");
    Page page = open("?replay=taped").awaitText("Ada");

    page.press(Keys.SPACE).await("pause.innerText === 'Play'");
    assertThat(page.text("aside")).doesNotContain("arrow keys");
    page.click("#step").type("#seek", Keys.HOME).click("#step").click("#step").click("#step-back");
    page.await("document.getElementById('clock').innerText.endsWith('tick 1')");
    page.type("#speed", "16").click("#pause").awaitText("Bot");
    page.await("seek.value === seek.max && pause.innerText === 'Play'");
    assertThat(page.errors()).isEmpty();

    byte[] file = download("/api/replay?game=snake&room=taped");
    Path saved = Files.write(folder.resolve("saved.tactus"), file);
    page.go(server.address() + "/snake/?replay").find("#replay-file");
    page.upload("#replay-file", saved).awaitText("Ada").reload().find("#replay-file");
    file[file.length / 2] ^= 1;
    page.upload("#replay-file", Files.write(saved, file)).awaitText("altered");
  }

  @Test
  void aTransportThatTheServerLacksIsNamed() {
    Page page = open("?room=r&name=Ada&transport=polling");

    assertThat(page.text("#stopped")).contains("does not offer long polling");
  }

  @Test
  void aGameWithoutBotsOffersNone() {
    try (var bare = TactusServer.create(config -> config.game(SnakeGame.GAME).port(0)).start()) {
      Page page = openAddress(bare.address() + "/snake/?room=r&name=Ada").awaitPlaying();

      assertThat(page.awaitText("Ada").text("#panel")).contains("Ada").doesNotContain("Add a bot");
    }
  }

  @Test
  void aPageWithOtherRulesIsToldToReload() {
    var slower =
        Game.builder("snake", FieldCodec.INSTANCE, MoveCodec.INSTANCE)
            .engine(new SnakeEngine())
            .ticksPerSecond(20)
            .build();
    try (var changed = TactusServer.create(config -> config.game(slower).port(0)).start()) {
      Page page = openAddress(changed.address() + "/snake/?room=r&name=Ada");

      assertThat(page.text("#stopped")).contains("The game has been updated", "Reload");
      assertThat(page.status().get("confirmedTick")).isEqualTo(0L);
    }
  }

  @Test
  void aCrashAndAnOldBrowserEachGetAMessage() {
    Page page = open("?room=crash&name=Ada").awaitPlaying();

    page.eval("void (CanvasRenderingContext2D.prototype.arc = function deep() { deep(); })");
    assertThat(page.text("#stopped")).contains("The game has crashed", "call stack");
    // The browser reports console errors on a channel of their own, a moment later.
    await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> assertThat(page.errors()).hasSize(1));

    page.eval(
        """
        (WebAssembly.validate = () => false)() || void document.body.appendChild(
            Object.assign(document.createElement('script'), {src: '../_tactus/boot.js'}))""");
    page.awaitText("This browser is too old");
  }

  private static TactusServer serve(int port, RoomStore store) {
    return TactusServer.create(config -> config.game(SnakeHost.HOSTED).store(store).port(port))
        .start();
  }

  private Page open(String query) {
    return openAddress(server.address() + "/snake/" + query);
  }

  private Page openAddress(String address) {
    Page page = browser.open(address);
    pages.add(page);
    return page;
  }

  private static byte[] download(String path) throws IOException {
    try (var body = URI.create(server.address() + path).toURL().openStream()) {
      return body.readAllBytes();
    }
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }
}
