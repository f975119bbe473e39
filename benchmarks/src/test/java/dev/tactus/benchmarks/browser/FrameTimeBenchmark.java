package dev.tactus.benchmarks.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.legions.server.LegionsHost;
import dev.tactus.examples.tumble.server.TumbleHost;
import dev.tactus.room.HostedGame;
import dev.tactus.server.TactusServer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;

/**
 * Plays the two largest examples against bots, over a link with a round trip of 100 ms, and times
 * the page's frames. A frame is charged with its own callback and with all that the network caused
 * since the last one. It runs only when asked for by name.
 */
class FrameTimeBenchmark {
  private static final int SECONDS = Integer.getInteger("seconds", 60);
  private static final double BUDGET_MILLIS = 16;
  private static final String STOPWATCH =
      """
      window.frameMillis = [];
      let busy = 0;
      const timed = (work) => {
        const start = performance.now();
        work();
        busy += performance.now() - start;
      };
      const nextFrame = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => nextFrame((time) => {
        timed(() => draw(time));
        frameMillis.push(busy);
        busy = 0;
      });
      window.WebSocket = class extends WebSocket {
        send(bytes) {
          const copy = bytes.slice();
          setTimeout(() => super.send(copy), 50);
        }
        set onmessage(take) {
          super.onmessage = (message) => setTimeout(() => timed(() => take(message)), 50);
        }
      };
      """;

  private final Random random = new Random(1);

  @Test
  void tumble() {
    List<Keys> arrows = List.of(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.ARROW_UP, Keys.ARROW_DOWN);
    measure(
        TumbleHost.HOSTED,
        page -> {
          Keys key = arrows.get(random.nextInt(arrows.size()));
          new Actions(page.driver()).keyDown(key).pause(700).keyUp(key).perform();
          page.press(Keys.SPACE);
        });
  }

  @Test
  void legions() {
    measure(
        LegionsHost.HOSTED,
        page -> {
          page.click("#panel button[data-label='Pick all']");
          page.click("#stage", random.nextDouble(0.4, 0.9), random.nextDouble(0.2, 0.8));
          new Actions(page.driver()).pause(2000).perform();
        });
  }

  private static void measure(HostedGame<?, ?> hosted, Consumer<Page> play) {
    var full = hosted.withBotsAfterMillis(1, hosted.game().maxPlayers());
    try (var server = TactusServer.create(config -> config.game(full).port(0)).start();
        Browser browser = Browser.chromium()) {
      Page page = browser.open("about:blank");
      ((HasCdp) page.driver())
          .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", STOPWATCH));
      page.go(server.address() + "/" + hosted.game().name() + "/?quick&name=Ada&debug");
      page.awaitText("Bot").awaitPlaying().eval("frameMillis.length = 0");
      long endNanos = System.nanoTime() + SECONDS * 1_000_000_000L;
      while (System.nanoTime() < endNanos) {
        play.accept(page);
      }
      report(hosted.game().name(), page);
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
      assertThat(page.errors()).isEmpty();
    }
  }

  private static void report(String game, Page page) {
    double[] millis =
        ((List<?>) page.eval("frameMillis"))
            .stream().mapToDouble(time -> ((Number) time).doubleValue()).sorted().toArray();
    System.out.printf(
        "%s: %.2f%% of %d frames under %.0f ms; median %.1f, p99 %.1f, worst %.1f ms;"
            + " round trip %s, prediction depth %s, %s rollbacks%n",
        game,
        100.0 * Arrays.stream(millis).filter(time -> time < BUDGET_MILLIS).count() / millis.length,
        millis.length,
        BUDGET_MILLIS,
        millis[millis.length / 2],
        millis[millis.length * 99 / 100],
        millis[millis.length - 1],
        page.text("#round-trip"),
        page.text("#depth"),
        page.text("#rollbacks"));
  }
}
