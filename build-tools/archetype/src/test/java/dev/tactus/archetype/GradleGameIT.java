package dev.tactus.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.net.PortProber;

/** Builds the archetype's sources with the Gradle files that the manual shows. */
class GradleGameIT {
  @TempDir static Path home;
  private static NewGame game;
  @AutoClose private static Browser browser;

  @BeforeAll
  static void generate() throws IOException {
    game = new NewGame(home);
    Files.delete(game.folder.resolve("pom.xml"));
    Matcher file =
        Pattern.compile("(?s)```kotlin\n// (\\w+\\.gradle\\.kts)\n(.*?)```")
            .matcher(Files.readString(Path.of("../../docs/build.md")));
    while (file.find()) {
      Files.writeString(game.folder.resolve(file.group(1)), file.group(2));
    }
    browser = Browser.chromium();
  }

  @AfterEach
  void restoreRules() throws IOException {
    game.restoreRules();
  }

  @Test
  void itsJarPlaysInChromiumAndIsNotBuiltTwice() throws IOException {
    String[] arguments = {"tactusJar", "--configuration-cache", "--warning-mode=fail"};
    assertThat(Command.gradle(game.folder, arguments).succeed()).contains("pass the check");
    assertThat(game.folder.resolve("build/npm/package.json")).exists();
    game.play("build/Coin_Rush.jar", NewGame.JDK, browser);

    assertThat(Command.gradle(game.folder, arguments).succeed())
        .contains(":tactusBuild UP-TO-DATE", ":tactusJar UP-TO-DATE");
  }

  @Test
  void aSavedChangeReachesBothPlayersAndAMistakeIsShown() throws IOException {
    String port = "-Ptactus.port=" + PortProber.findFreePort();
    try (Command dev = Command.gradle(game.folder, "tactusDev", port);
        Page page = browser.open(dev.awaitOutput("side by side: (\\S+)"))) {
      var players = new SideBySide(page, game);
      List<Long> millis = new ArrayList<>();
      for (int speed = 7; speed < 10; speed++) {
        millis.add(players.millisToPlayOn("SPEED = 6", "SPEED = " + speed));
      }
      System.out.println("From a save to playing on, with Gradle, in ms: " + millis);

      game.editRules("GameMath.hypot", "Math.hypot");
      page.awaitText("Use GameMath.hypot");
      game.editRules("SPEED = 6", "SPEED = six");
      page.awaitText("cannot find symbol");
    }
  }
}
