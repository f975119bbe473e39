package dev.tactus.examples.legions.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Phase;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.lobby.NewRoom;
import dev.tactus.server.TactusServer;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Needs a screen of its own that the window fills: {@code xvfb-run -s '-screen 0 768x768x24'}. */
class ShippedClientTest {
  private static final String JAR = "build/shipped/legions.jar";
  private static final Path LOG = Path.of("build/desktop.log");

  @Test
  void itIsObfuscated() throws Exception {
    try (var jar = new JarFile(JAR)) {
      assertThat(jar.stream().map(JarEntry::getName))
          .anyMatch(name -> name.endsWith("/LegionsDesktop.class"))
          .noneMatch(name -> name.matches(".*/(Battlefield|TactusClient)\\.class"));
      byte[] soldier =
          jar.getInputStream(jar.getEntry("dev/tactus/examples/legions/rules/Soldier.class"))
              .readAllBytes();
      assertThat(new String(soldier, StandardCharsets.ISO_8859_1)).doesNotContain("fallIn");
    }
  }

  @Test
  void itPlaysAMatchAgainstABrowserWithNoDesync() throws Exception {
    try (var server = TactusServer.create(config -> config.game(Legions.GAME).port(0)).start();
        Browser browser = Browser.chromium()) {

      server
          .lobby()
          .create(NewRoom.named("legions", "field").options(new Legions.Options(3)))
          .join();
      Page ann = browser.open(server.address() + "/legions/?room=field&name=Ann");
      ann.await("tactus.status().connected");
      Process bob =
          new ProcessBuilder(
                  "build/shipped/runtime/bin/java", "-jar", JAR, server.address(), "field", "Bob")
              .redirectErrorStream(true)
              .redirectOutput(LOG.toFile())
              .start();
      try {
        play(server, ann, bob);
      } finally {
        bob.destroy();
      }
    }
  }

  private static void play(TactusServer server, Page ann, Process bob) throws Exception {
    var robot = new Robot();
    robot.setAutoDelay(100);
    // Until its window is open, the mouse reaches nothing.
    until(
        bob,
        () -> {
          drag(robot, 400, 100, 760, 700);
          drag(robot, 534, 222, 534, 222);
          return campaign(server).armies.get(1).cohorts.stream().anyMatch(Cohort::isMarching);
        });
    ann.awaitText("Pick all").drag("#stage", 0.135, 0.3, 0.3, 0.7).click("#stage", 0.5, 0.5);
    until(bob, () -> campaign(server).phase() == Phase.FINISHED);

    int lastTick = campaign(server).tick();
    ann.await("tactus.status().checkedTick >= arguments[0] - 40", lastTick);
    ann.screenshot(Path.of("build/browser.png"));
    var screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    ImageIO.write(robot.createScreenCapture(screen), "png", new File("build/desktop.png"));
    robot.keyPress(KeyEvent.VK_ESCAPE);
    robot.keyRelease(KeyEvent.VK_ESCAPE);

    await().atMost(Duration.ofMinutes(1)).until(() -> !bob.isAlive());
    String printed = Files.readString(LOG).strip();
    assertThat(printed).matches("Checked through tick \\d+\\. Desyncs: 0\\.");
    assertThat(Integer.parseInt(printed.split("[ .]", -1)[3])).isGreaterThan(lastTick / 2);
    assertThat(ann.status().get("desyncs")).isEqualTo(0L);
    assertThat(ann.errors()).isEmpty();
  }

  private static void until(Process desktop, Callable<Boolean> condition) throws Exception {
    await().atMost(Duration.ofMinutes(5)).until(() -> !desktop.isAlive() || condition.call());
    assertThat(desktop.isAlive()).withFailMessage("%s", Files.readString(LOG)).isTrue();
  }

  private static void drag(Robot robot, int fromX, int fromY, int toX, int toY) {
    robot.mouseMove(fromX, fromY);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseMove(toX, toY);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
  }

  private static Campaign campaign(TactusServer server) {
    return (Campaign) server.lobby().localRooms().get(0).state().join();
  }
}
