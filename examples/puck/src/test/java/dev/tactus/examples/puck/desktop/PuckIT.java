package dev.tactus.examples.puck.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.room.HostedGame;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PuckIT {
  private static final Path SCREENSHOTS = Path.of("target", "screenshots").toAbsolutePath();
  private static final int EDGE = Rink.Box.SIZE / 2;

  // Both teams begin past the winning goal, so the match cannot end however slow the machine is.
  private final HostedGame<Rink, Steer> endless =
      PuckHost.HOSTED.withSetUp((rink, setup) -> Arrays.fill(rink.goals, 6));
  private final TactusServer server =
      TactusServer.create(config -> config.game(endless).port(0)).start();
  private final List<Process> processes = new ArrayList<>();

  @AfterEach
  void stop() {
    processes.forEach(Process::destroy);
    server.close();
  }

  @Test
  void aSwingClientAndABrowserShareARoom() throws Exception {
    String display = startDisplay();
    try (Browser browser = Browser.chromium()) {
      Page bob = browser.open(server.address() + "/puck/?room=rink&name=Bob").awaitText("Bob");
      Process ann = startDesktop(display, "rink", "Ann");
      bob.awaitText("Ann");
      assertThat(rink().players()).extracting(Player::name).containsExactly("Bob", "Ann");

      tell(ann, "hold up");
      eventually(() -> rink().boxOf(new PlayerId(1)).y == EDGE);
      new Actions(bob.driver()).keyDown(Keys.ARROW_DOWN).perform();
      eventually(() -> rink().boxOf(new PlayerId(0)).y == Rink.HEIGHT - EDGE);

      int bothMoved = rink().tick();
      bob.await("tactus.status().checkedTick > arguments[0]", bothMoved);
      eventually(() -> tell(ann, "status").checkedTick > bothMoved);
      bob.screenshot(SCREENSHOTS.resolve("browser.png"));
      assertThat(tell(ann, SCREENSHOTS.resolve("swing.png").toString()).desyncs).isZero();
      assertThat(bob.status().get("desyncs")).isEqualTo(0L);
      assertThat(bob.errors()).isEmpty();

      ann.getOutputStream().close();
      assertThat(ann.waitFor()).as("the exit code once the window has closed").isZero();
      eventually(() -> rink().players().size() == 1);
    }
  }

  private String startDisplay() throws IOException {
    try {
      var xvfb = new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24");
      return ":" + start(xvfb).inputReader(UTF_8).readLine();
    } catch (IOException missing) {
      assumeTrue(Boolean.parseBoolean(System.getenv("CI")), "Skipped: Xvfb is not installed.");
      throw missing;
    }
  }

  private Process startDesktop(String display, String room, String name) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var desktop =
        new ProcessBuilder(java, DesktopPlayer.class.getName(), server.address(), room, name);
    desktop.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    desktop.environment().put("DISPLAY", display);
    return start(desktop);
  }

  private Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.redirectError(Redirect.INHERIT).start();
    processes.add(0, process);
    return process;
  }

  private record Status(int checkedTick, int desyncs) {}

  private static Status tell(Process desktop, String command) throws IOException {
    desktop.outputWriter(UTF_8).append(command).append('\n').flush();
    String[] answer = desktop.inputReader(UTF_8).readLine().split(" ", 2);
    return new Status(Integer.parseInt(answer[0]), Integer.parseInt(answer[1]));
  }

  private Rink rink() {
    return (Rink) server.lobby().room("puck", "rink").orElseThrow().state().join();
  }

  private static void eventually(Callable<Boolean> condition) {
    await().atMost(Duration.ofSeconds(90)).until(condition);
  }
}
