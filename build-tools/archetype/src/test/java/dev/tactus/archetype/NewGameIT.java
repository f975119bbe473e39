package dev.tactus.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.net.PortProber;

/** Does what a newcomer does, outside the checkout. {@code .ci/new-game} installs and runs it. */
class NewGameIT {
  private static final Path JDK = NewGame.JDK;
  private static final Path JDK_25 = Path.of(System.getProperty("newGame.jdk25"));
  private static final String JAR = "target/Coin_Rush.jar";

  @TempDir static Path home;
  private static NewGame game;
  @AutoClose private static Browser browser;

  @BeforeAll
  static void generate() throws IOException {
    game = new NewGame(home);
    browser = Browser.chromium();
  }

  @BeforeEach
  void restoreRules() throws IOException {
    game.restoreRules();
  }

  @Test
  void itPassesItsTestsAndItsJarPlaysInChromium() throws IOException {
    assertThat(Command.maven(game.folder, JDK, "verify").succeed())
        .contains("pass the check", "Tests run: 4, Failures: 0, Errors: 0, Skipped: 0")
        .doesNotContain("no licence file");
    assertThat(game.folder.resolve("Dockerfile")).content().contains("COPY " + JAR);
    try (var jar = new JarFile(game.folder.resolve(JAR).toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .as("Compilers and test libraries")
          .noneMatch(
              name ->
                  name.matches(
                      "(org/(junit|openqa|teavm/(vm|classlib))|net/jqwik"
                          + "|dev/tactus/(processor|check|wasm|testkit))/.*"));
      // A user's project does not inherit the versions that the parent pom manages.
      assertThat(versionsIn(jar, "io.netty")).hasSize(1);
      assertThat(versionsIn(jar, "com.fasterxml.jackson.core/jackson-(core|databind)")).hasSize(1);
    }
    game.play(JAR, JDK, browser);
  }

  @Test
  void itPlaysWhenCompiledByJdk25WithPatternSwitches() throws IOException {
    String before = "world.runners.get(event.sender()).heading = event.input();";
    game.editRules(
        before,
        """
        world.runners.get(event.sender()).heading =
            switch (event.input()) {
              case Steer(int dx, _) when dx != 0 -> new Steer(Math.clamp(dx, -1, 1), 0);
              case Steer other -> other;
            };
        """);
    Path pom = game.folder.resolve("pom.xml");
    String generatedPom = Files.readString(pom);
    Files.writeString(pom, generatedPom.replace("release>17<", "release>25<"));
    try {
      Command.maven(game.folder, JDK_25, "clean", "verify").succeed();
      game.play(JAR, JDK_25, browser);
    } finally {
      Files.writeString(pom, generatedPom);
      Command.maven(game.folder, JDK, "clean").succeed();
    }
  }

  @Test
  void aSavedChangeReachesBothPlayersAndAMistakeIsShown() throws IOException {
    int port = PortProber.findFreePort();
    try (Command dev = Command.maven(game.folder, JDK, "tactus:dev", "-Dtactus.port=" + port);
        Page page = browser.open(dev.awaitOutput("side by side: (\\S+)"))) {
      var players = new SideBySide(page, game);
      List<Long> millis = new ArrayList<>();
      for (int speed = 7; speed < 14; speed++) {
        millis.add(players.millisToPlayOn("SPEED = 6", "SPEED = " + speed));
      }
      System.out.println("From a save to playing on, with Maven, in ms: " + millis);
      players.millisToPlayOn(() -> game.addField("public int round;"));

      game.editRules("GameMath.hypot", "Math.hypot");
      page.awaitText("Use GameMath.hypot");
      page.screenshot(Path.of("target/side-by-side.png"));
      game.editRules("SPEED = 6", "SPEED = six");
      page.awaitText("cannot find symbol");
      page.await("frames[1].tactus.status().connected");

      Object tick = page.eval("frames[0].tactus.status().confirmedTick");
      page.click("button").await("location.search.includes('room=dev-')");
      players.awaitPlaying();
      page.await("frames[0].tactus.status().confirmedTick < arguments[0]", tick);
    }
  }

  @Test
  void aFirstBuildThatFailsAndARuleThatThrowsAreShownWithTheirLines() throws IOException {
    int port = PortProber.findFreePort();
    game.editRules("SPEED = 6", "SPEED = six");
    try (Command dev = Command.maven(game.folder, JDK, "tactus:dev", "-Dtactus.port=" + port);
        Page page = browser.open(dev.awaitOutput("is shown at (\\S+)"))) {
      page.awaitText("cannot find symbol");

      game.editRules("heading.dx() * SPEED", "heading.dx() * SPEED / (150 - world.tick())");
      page.awaitText("ArithmeticException").awaitText("(Rules.java:");
      page.screenshot(Path.of("target/rule-threw.png"));

      game.restoreRules();
      page.await("frames[1].tactus.status().checkedTick > 150");
    }
  }

  private static Set<String> versionsIn(JarFile jar, String artifacts) throws IOException {
    var versions = new HashSet<String>();
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().matches("META-INF/maven/" + artifacts + "/.*pom.properties")) {
        var pom = new Properties();
        pom.load(jar.getInputStream(entry));
        versions.add(pom.getProperty("version"));
      }
    }
    return versions;
  }
}
