package dev.tactus.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.net.PortProber;

/** Does what a newcomer does, outside the checkout. {@code .ci/new-game} installs and runs it. */
class NewGameIT {
  private static final Path JDK = Path.of(System.getProperty("java.home"));
  private static final Path JDK_25 = Path.of(System.getProperty("newGame.jdk25"));
  private static final String JAR = "target/Coin_Rush.jar";
  private static final String BOTH_PLAY =
      "frames.length === 2 && [0, 1].every(at => frames[at].tactus.status().checkedHash)";

  @TempDir static Path home;
  private static Path game;
  private static Path rules;
  private static String generatedRules;
  private static Browser browser;

  @BeforeAll
  static void generate() throws IOException {
    Command.maven(
            home,
            JDK,
            "archetype:generate",
            "-DarchetypeCatalog=local",
            "-DarchetypeGroupId=dev.tactus",
            "-DarchetypeArtifactId=tactus-archetype",
            "-DarchetypeVersion=" + System.getProperty("newGame.version"),
            "-DgroupId=com.example",
            "-DartifactId=Coin_Rush")
        .succeed();
    game = home.resolve("Coin_Rush");
    rules = game.resolve("src/main/java/com/example/rules/Rules.java");
    generatedRules = Files.readString(rules);
    browser = Browser.chromium();
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void restoreRules() throws IOException {
    Files.writeString(rules, generatedRules);
  }

  @Test
  void itPassesItsTestsAndItsJarPlaysInChromium() throws IOException {
    assertThat(Command.maven(game, JDK, "verify").succeed())
        .contains("pass the check", "Tests run: 4, Failures: 0, Errors: 0, Skipped: 0");
    try (var jar = new JarFile(game.resolve(JAR).toFile())) {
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
    playJar(JDK);
  }

  @Test
  void itPlaysWhenCompiledByJdk25WithPatternSwitches() throws IOException {
    String before = "world.runners.get(event.sender()).heading = event.input();";
    editRules(
        before,
        """
        world.runners.get(event.sender()).heading =
            switch (event.input()) {
              case Steer(int dx, _) when dx != 0 -> new Steer(Math.clamp(dx, -1, 1), 0);
              case Steer other -> other;
            };
        """);
    Path pom = game.resolve("pom.xml");
    String generatedPom = Files.readString(pom);
    Files.writeString(pom, generatedPom.replace("release>17<", "release>25<"));
    try {
      Command.maven(game, JDK_25, "clean", "verify").succeed();
      playJar(JDK_25);
    } finally {
      Files.writeString(pom, generatedPom);
      Command.maven(game, JDK, "clean").succeed();
    }
  }

  @Test
  void aSavedChangeReachesBothPlayersAndAMistakeIsShown() throws IOException {
    int port = PortProber.findFreePort();
    try (Command dev = Command.maven(game, JDK, "tactus:dev", "-Dtactus.port=" + port);
        Page page = browser.open(dev.awaitOutput("side by side: (\\S+)"))) {
      page.await(BOTH_PLAY);
      page.eval("window.stale = true");

      editRules("SPEED = 6", "SPEED = 7");
      long savedNanos = System.nanoTime();
      page.await("!window.stale && frames[0].tactus.status().connected");
      long millis = Duration.ofNanos(System.nanoTime() - savedNanos).toMillis();
      System.out.println("From saving the rules to playing by them: " + millis + " ms");
      page.await(BOTH_PLAY);

      editRules("GameMath.hypot", "Math.hypot");
      page.awaitText("Use GameMath.hypot");
      page.screenshot(Path.of("target/side-by-side.png"));
      editRules("SPEED = 6", "SPEED = six");
      page.awaitText("cannot find symbol");
      page.await("frames[1].tactus.status().connected");
    }
  }

  @Test
  void aFirstBuildThatFailsAndARuleThatThrowsAreShownWithTheirLines() throws IOException {
    int port = PortProber.findFreePort();
    editRules("SPEED = 6", "SPEED = six");
    try (Command dev = Command.maven(game, JDK, "tactus:dev", "-Dtactus.port=" + port);
        Page page = browser.open(dev.awaitOutput("is shown at (\\S+)"))) {
      page.awaitText("cannot find symbol");

      editRules("heading.dx() * SPEED", "heading.dx() * SPEED / (150 - world.tick())");
      page.awaitText("ArithmeticException").awaitText("(Rules.java:");
      page.screenshot(Path.of("target/rule-threw.png"));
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

  private static void editRules(String before, String after) throws IOException {
    assertThat(generatedRules).contains(before);
    Files.writeString(rules, generatedRules.replace(before, after));
  }

  private static void playJar(Path jdk) throws IOException {
    try (Command server = Command.java(game, jdk, "-jar", JAR, "serve", "--port", "0")) {
      String room = server.awaitOutput("Serving at (\\S+)") + "coin-rush/?room=" + jdk.hashCode();
      try (Page ann = browser.open(room + "&name=Ann").awaitPlaying();
          Page bob = browser.open(room + "&name=Bob").awaitPlaying()) {
        ann.awaitText("Bob").press(Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
        Object pressedAtTick = ann.status().get("predictedTick");
        for (Page page : new Page[] {ann, bob}) {
          page.await("tactus.status().checkedTick > arguments[0] + 30", pressedAtTick);
          assertThat(page.status().get("desyncs")).isEqualTo(0L);
          assertThat(page.errors()).isEmpty();
        }
        ann.screenshot(Path.of("target/new-game.png"));
      }
    }
  }
}
