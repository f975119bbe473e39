package dev.tactus.testkit.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.math.MathUtils;
import dev.tactus.check.Libraries;
import dev.tactus.check.Problem;
import dev.tactus.check.RulesCheck;
import dev.tactus.engine.Game;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.testkit.BrowserReplay;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dyn4j.dynamics.Body;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games as programmers write them: sound ones, unsafe ones, and ones that misuse the JDK. */
class CasesTest {
  @TempDir static Path folder;
  private static final List<Case> ALL = new ArrayList<>();

  @BeforeAll
  static void compile() throws Exception {
    for (String file : List.of("sound", "misuse", "unsafe", "graphs", "libraries")) {
      ALL.addAll(Case.read(file));
    }
    Case.compile(ALL, folder);
    Libraries.correct(
        jarsOf(Body.class, MathUtils.class, Vector2f.class), folder.resolve("corrected"));
  }

  private static List<Path> jarsOf(Class<?>... types) throws URISyntaxException {
    var jars = new ArrayList<Path>();
    for (Class<?> type : types) {
      jars.add(Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()));
    }
    return jars;
  }

  static Stream<Case> accepted() {
    return ALL.stream().filter(game -> (game.part("refused") + game.part("played")).isEmpty());
  }

  static Stream<Case> refused() {
    return ALL.stream().filter(game -> !game.part("refused").isEmpty());
  }

  static Stream<Case> seenInPlay() {
    return ALL.stream().filter(game -> !game.part("played").isEmpty());
  }

  @ParameterizedTest
  @MethodSource("accepted")
  void aDeterministicGamePassesTheCheckAndTheKit(Case sound) throws Exception {
    Game<?, ?> game = sound.load(folder);

    assertThat(RulesCheck.problems(game)).as(sound.name()).isEmpty();
    Determinism.check(Matches.of(game).count(3).ticks(30));
  }

  @ParameterizedTest
  @MethodSource("refused")
  void theCheckRefusesAnyOtherWithItsReason(Case unsafe) throws Exception {
    assertThat(RulesCheck.problems(unsafe.load(folder)))
        .as(unsafe.name())
        .extracting(Problem::message)
        .anyMatch(message -> message.contains(unsafe.part("refused")));
  }

  @ParameterizedTest
  @MethodSource("seenInPlay")
  void theKitAloneSeesWhatPeersDoNotShare(Case unsafe) throws Exception {
    Game<?, ?> game = unsafe.load(folder);

    assertThatThrownBy(() -> Determinism.check(Matches.of(game).count(3).ticks(30)), unsafe.name())
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(unsafe.part("played"));
  }

  @Test
  void anOriginalLibraryIsRefusedByTheCheckAndAtStartUp() throws Exception {
    URL[] afterTheJars = {
      folder.resolve("Dyn4j").toUri().toURL(), folder.resolve("corrected").toUri().toURL()
    };
    try (var classes = new URLClassLoader(afterTheJars)) {
      var game = (Game<?, ?>) classes.loadClass("Dyn4j.Rules").getField("GAME").get(null);

      assertThat(RulesCheck.problems(game))
          .extracting(Problem::message)
          .anyMatch(it -> it.matches("Math.cos .* name it in the plugin's <correct>."));
      assertThatThrownBy(() -> Fingerprint.of(game))
          .hasMessageContainingAll("The build corrected org.dyn4j.", "dyn4j-6.0.0.jar");
    }
  }

  @Test
  void theCopyOfALibraryGoesWhenItIsNoLongerNamed(@TempDir Path classes) throws Exception {
    Libraries.correct(jarsOf(Vector2f.class), classes);
    assertThat(classes.resolve("org/joml/Vector2f.class")).exists();

    Libraries.correct(List.of(), classes);
    assertThat(classes.resolve("org/joml")).isDirectoryNotContaining(Files::isRegularFile);
  }

  static Stream<Case> chosenForABrowser() {
    return accepted().filter(game -> game.name().matches(System.getProperty("cases.browser")));
  }

  /** Takes some seconds for each game whose name matches the property. */
  @ParameterizedTest
  @MethodSource("chosenForABrowser")
  @EnabledIfSystemProperty(named = "cases.browser", matches = ".+")
  void anAcceptedGamePlaysAlikeInChromium(Case sound) throws Exception {
    BrowserReplay.check(Matches.of(sound.load(folder)).count(2).ticks(60));
  }
}
