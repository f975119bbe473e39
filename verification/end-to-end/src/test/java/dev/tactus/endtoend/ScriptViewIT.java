package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.JoinOptions;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Snake;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.jvm.TactusClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Snake's view in plain JavaScript. */
class ScriptViewIT {
  private static final String DRAWS_OWN_SNAKE =
      """
      ((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data
        .some((red, at, all) => at % 4 === 0 && red === 0x3d && all[at + 1] === 0xff))
      (document.getElementById('stage'))
      """;

  @Test
  void aScriptDrawsTheStateAndItsInputsReachOtherPlayers(@TempDir Path folder) throws IOException {
    var options = JoinOptions.defaults().withRoom("pit").asSpectator();
    try (Browser browser = Browser.chromium();
        var server = ServedJar.start(folder);
        Page page =
            browser.open(server.address() + "/snake/neon.html?room=pit&name=Ada").awaitPlaying();
        var spectator = TactusClient.join(SnakeGame.GAME, server.address(), options)) {
      await()
          .atMost(Duration.ofMinutes(1))
          .until(
              () -> {
                page.press(Keys.SPACE, Keys.ARROW_UP, Keys.ARROW_LEFT);
                Snake snake = spectator.confirmedState().snakeOf(new PlayerId(0));
                return !snake.corners.isEmpty() && page.eval(DRAWS_OWN_SNAKE).equals(true);
              });

      page.screenshot(Path.of("target", "neon.png"));
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
      assertThat(page.errors()).isEmpty();
    }
  }
}
