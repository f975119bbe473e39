package dev.tactus.endtoend.tours;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.server.TactusServer;
import dev.tactus.wasm.WasmBuild;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** All that a view can ask of its page, tried with {@link MeadowPage}. */
class ViewTour {
  private static final Path FOLDER = Path.of("target/test-classes/tactus/web/meadow");
  private static final int GREEN = 0xff208040;
  private static final int RED = 0xffe03030;

  private static final String NOTE_SOUNDS =
      """
      void (window.played = [], (start => AudioBufferSourceNode.prototype.start = function () {
        played.push(Math.round(this.buffer.duration * 100) * 10 + (this.loop ? ' looped' : ''));
        window.audio = this.context;
        start.call(this);
      })(AudioBufferSourceNode.prototype.start))""";

  @AutoClose private static Browser browser;
  @AutoClose private static TactusServer server;

  @BeforeAll
  static void buildThePage() throws IOException {
    WasmBuild.of(MeadowPage.class.getName())
        .stampFile(Path.of("target/meadow.stamp"))
        .writeTo(FOLDER.resolve("game.wasm"));
    try (InputStream page = ViewTour.class.getResourceAsStream("/tactus/page/index.html")) {
      Files.write(FOLDER.resolve("index.html"), page.readAllBytes());
    }
    var sheet = new BufferedImage(32, 16, BufferedImage.TYPE_INT_ARGB);
    for (int pixel = 0; pixel < 32 * 16; pixel++) {
      sheet.setRGB(pixel % 32, pixel / 32, pixel % 32 < 16 ? GREEN : RED);
    }
    ImageIO.write(sheet, "png", FOLDER.resolve("sprites.png").toFile());
    var format = new AudioFormat(8_000, 16, 1, true, false);
    var halfASecond =
        new AudioInputStream(new ByteArrayInputStream(new byte[8_000]), format, 4_000);
    AudioSystem.write(halfASecond, AudioFileFormat.Type.WAVE, FOLDER.resolve("bell.wav").toFile());

    browser = Browser.chromium();
    server = TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(0)).start();
  }

  @Test
  void spritesFillTheWindowThroughACameraThatTheWheelZooms() {
    try (Page page = open().resize(960, 400, 1).awaitText("480 by 200, zoom 1")) {
      page.await(
          "stage.getContext('2d').getImageData(0, 200, 960, 1).data.join().includes('32,128,64,255')");
      Audit.check(page, "meadow-wide");

      new Actions(page.driver())
          .scrollFromOrigin(ScrollOrigin.fromViewport(300, 200), 0, -400)
          .perform();
      Audit.check(
          page.awaitText("zoom 2").resize(320, 640, 1).awaitText("320 by 640"), "meadow-upright");
      assertThat(page.errors()).isEmpty();
    }
  }

  @Test
  void buttonsFingersAndAGamepadReachTheView() {
    try (Page page = open()) {
      new Actions(page.driver()).contextClick(page.find("#stage")).perform();
      page.click("#connection").press(Keys.SPACE).awaitText("Space").find("#debug");
      var fingers =
          List.of(Map.of("x", 100, "y", 200, "id", 5), Map.of("x", 200, "y", 200, "id", 6));
      ((HasCdp) page.driver())
          .executeCdpCommand(
              "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", fingers));
      page.awaitText("LEFT 1");
      page.eval(
          """
          (navigator.getGamepads = () => [null, {buttons: [{pressed: true}], axes: [0.1, 0, -0.5, 0]}])
            && dispatchEvent(new Event('gamepadconnected'))""");

      assertThat(page.awaitText("stick").text(".log").split("\n+"))
          .containsExactly("RIGHT 0", "Space", "LEFT 0", "LEFT 1", "GamepadA", "stick 1 at -50");
    }
  }

  @Test
  void soundsStartAfterTheFirstKeyAndStayMutedOverAReload() {
    try (Page page = open()) {
      page.eval(NOTE_SOUNDS);
      page.press("m").await("audio.state === 'running'");
      new Actions(page.driver()).contextClick(page.find("#stage")).click().perform();
      assertThat(page.await("played.length === 3 && played"))
          .isEqualTo(List.of("500 looped", "500", "90"));

      page.click("#mute").await("audio.state === 'suspended'");
      assertThat(page.click("#stage").eval("played.length")).isEqualTo(3L);
      page.reload().find("#mute[aria-pressed=true]");
      assertThat(page.errors()).isEmpty();
    }
  }

  private static Page open() {
    return browser.open(server.address() + "/meadow/?private&name=Ada").awaitPlaying();
  }
}
