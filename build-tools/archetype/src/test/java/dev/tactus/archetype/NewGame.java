package dev.tactus.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openqa.selenium.Keys;

/** A game that the archetype has generated outside the checkout. */
final class NewGame {
  static final Path JDK = Path.of(System.getProperty("java.home"));

  final Path folder;
  private final Path rules;
  private final String generatedRules;

  NewGame(Path home) throws IOException {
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
    folder = home.resolve("Coin_Rush");
    rules = folder.resolve("src/main/java/com/example/rules/Rules.java");
    generatedRules = Files.readString(rules);
  }

  void restoreRules() throws IOException {
    Files.writeString(rules, generatedRules);
  }

  /** Saves the generated rules with one change. */
  void editRules(String before, String after) throws IOException {
    assertThat(generatedRules).contains(before);
    Files.writeString(rules, generatedRules.replace(before, after));
  }

  /** Adds a field to the state. */
  void addField(String declaration) throws IOException {
    Path state = rules.resolveSibling("World.java");
    Files.writeString(state, Files.readString(state).replaceFirst("}\\s*$", declaration + "}"));
  }

  /** Serves a jar, and plays it as two players in one room. */
  void play(String jar, Path jdk, Browser browser) throws IOException {
    try (Command server = Command.java(folder, jdk, "-jar", jar, "serve", "--port", "0")) {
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
