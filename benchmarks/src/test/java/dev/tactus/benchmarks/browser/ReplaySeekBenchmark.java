package dev.tactus.benchmarks.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times seeks on snake's replay page in Chromium. It runs only when asked for by name. */
class ReplaySeekBenchmark {
  private static final int SEEKS = 200;
  private static final String SEEK =
      """
      (start => {
        seek.value = arguments[0];
        seek.dispatchEvent(new Event('input'));
        return performance.now() - start;
      })(performance.now())""";

  @Test
  void seeksInAnHourOfSnake(@TempDir Path folder) throws IOException {
    var hour = new HourOfSnake();
    Path file = Files.write(folder.resolve("hour.tactus"), hour.replay());
    try (var server = TactusServer.create(config -> config.game(SnakeGame.GAME).port(0)).start();
        Browser browser = Browser.chromium()) {
      Page page = browser.open(server.address() + "/snake/?replay");
      page.find("#replay-file");
      long startNanos = System.nanoTime();
      page.upload("#replay-file", file).click("#pause");
      long openMillis = (System.nanoTime() - startNanos) / 1_000_000;

      int ticks = Integer.parseInt((String) page.eval("seek.max"));
      List<Double> millis =
          new Random(1).ints(SEEKS, 0, ticks).mapToObj(tick -> seek(page, tick)).sorted().toList();

      assertThat(page.errors()).isEmpty();
      System.out.printf(
          "%d ticks, %d inputs, %d bytes, opened in %d ms. %d seeks: median %.1f ms, worst %.1f ms%n",
          ticks,
          hour.inputs,
          Files.size(file),
          openMillis,
          SEEKS,
          millis.get(SEEKS / 2),
          millis.get(SEEKS - 1));
    }
  }

  private static double seek(Page page, int tick) {
    double millis = ((Number) page.eval(SEEK, tick)).doubleValue();
    page.await("clock.innerText.endsWith('tick ' + arguments[0])", tick);
    return millis;
  }
}
