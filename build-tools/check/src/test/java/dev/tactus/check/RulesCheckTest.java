package dev.tactus.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.check.Corpus.Entry;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesCheckTest {
  private static Corpus corpus;

  static List<Entry> mistakes() throws IOException {
    return Corpus.read("arithmetic", "order", "outside", "sharing", "values");
  }

  static List<Entry> everything() throws IOException {
    var entries = new ArrayList<>(mistakes());
    entries.addAll(Corpus.read("natural"));
    return entries;
  }

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    corpus = new Corpus(everything(), folder);
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsReportedOnceWithItsLineAndItsRemedy(Entry entry) throws Exception {
    List<Problem> problems = RulesCheck.problems(corpus.game(entry, "broken"));
    assertThat(problems).hasSize(1);
    assertThat(problems.get(0).message()).contains(entry.error());
    assertThat(problems.get(0).path())
        .filteredOn(call -> call.contains("(Rules.java:"))
        .first()
        .asString()
        .endsWith(":" + Corpus.markedLine(entry) + ")");
  }

  @ParameterizedTest
  @MethodSource("everything")
  void correctGamesPass(Entry entry) throws Exception {
    assertThat(RulesCheck.problems(corpus.game(entry, "corrected"))).isEmpty();
  }

  @Test
  void theErrorGivesFileLineRemedyAndCallPath() throws Exception {
    Game<?, ?> game = corpus.game(mistakes().get(1), "broken");
    assertThatThrownBy(() -> RulesCheck.verify(game))
        .isInstanceOf(UnsafeRules.class)
        .hasMessage(
            """
            The rules of corpus could desync:
            Rules.java:41: StrictMath.pow gives different results in browsers. Use GameMath.pow.
                at brokenstrictPowerInHelper.Rules.decay(Rules.java:41)
                at brokenstrictPowerInHelper.Rules.update(Rules.java:39)\
            """);
  }

  @Test
  void aHashedSetThatAnEngineWasGivenIsRefusedIfItsOrderShows() throws Exception {
    Game<?, ?> game = corpus.game(mistakes().get(0), "corrected");
    assertThat(RulesCheck.problems(holding(game, List.of(1, 2, 3)))).isEmpty();
    assertThat(RulesCheck.problems(holding(game, Set.of(1, 2, 3))))
        .singleElement()
        .asString()
        .contains("The set in the engine's field", "has an order that differs");
  }

  private static <S extends GameState, I> Game<S, I> holding(Game<S, I> game, Collection<?> items) {
    record Holder<S extends GameState, I>(Collection<?> items) implements Engine<S, I> {
      @Override
      public void update(S state) {
        items.forEach(item -> state.sleepUntil(item instanceof Integer tick ? tick : 0));
      }
    }
    return Game.builder("holder", game.stateCodec(), game.inputCodec())
        .engine(game.engine())
        .engine(new Holder<>(items))
        .build();
  }
}
