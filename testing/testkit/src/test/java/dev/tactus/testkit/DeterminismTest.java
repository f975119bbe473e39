package dev.tactus.testkit;

import static dev.tactus.engine.InvalidEvent.require;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Game;
import dev.tactus.room.HostedGame;
import dev.tactus.testkit.bazaar.Bazaar;
import dev.tactus.testkit.bazaar.BrokenBazaar;
import dev.tactus.testkit.corpus.Rules;
import dev.tactus.testkit.corpus.Yard;
import dev.tactus.testkit.corpus.Yard.Push;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import org.junit.jupiter.api.Test;

class DeterminismTest {
  private static final Game<Yard, Push> SOUND =
      new Rules().onHandle((yard, event) -> yard.score += yard.random().nextInt(6)).game();

  /** Goes wrong at the third input. */
  private static final Game<Yard, Push> BROKEN =
      new Rules()
          .onValidate((yard, event) -> yard.label = yard.score == 2 ? "third" : yard.label)
          .onHandle((yard, event) -> yard.score++)
          .game();

  private static final Game<Yard, Push> LOCKED =
      new Rules()
          .onValidate((yard, event) -> require(event.input().force() == 123_456, "Wrong code."))
          .game();

  @Provide
  Arbitrary<Match<Push>> matches() {
    return Matches.of(SOUND).ticks(60).arbitrary();
  }

  @Property(tries = 20, seed = "1")
  void peersAgree(@ForAll("matches") Match<Push> match) {
    Determinism.check(SOUND, match);
  }

  @Property(tries = 20, seed = "1")
  @PerProperty(FailsInOneTick.class)
  void jqwikShrinksAFailure(@ForAll("matches") Match<Push> match) {
    Determinism.check(BROKEN, match);
  }

  static final class FailsInOneTick extends MustFail {
    FailsInOneTick() {
      super("A match of 1 tick ");
    }
  }

  @Property(tries = 5, seed = "1")
  @PerProperty(ProvesNothing.class)
  void aPropertyFailsIfNoTryAcceptedAnInput(@ForAll("matches") Match<Push> match) {
    Determinism.check(LOCKED, match);
  }

  static final class ProvesNothing extends MustFail {
    ProvesNothing() {
      super("nothing to compare");
    }
  }

  @Test
  void aFailureShrinksToTheEventsThatCauseIt() {
    assertThatThrownBy(() -> Determinism.check(BROKEN))
        .hasMessageStartingWith("At tick 1, validate changed label from \"\" to \"third\".")
        .message()
        .containsPattern(
            "1 tick .*\n.*Joined.*\n.*Started.*(\n.*Joined.*){0,2}(\n.* sends .*){3}$");
  }

  @Test
  void rulesThatRefuseEveryInputProveNothing() {
    Matches<Yard, Push> matches = Matches.of(LOCKED).count(3).ticks(30);

    assertThatThrownBy(() -> Determinism.check(matches))
        .hasMessageContainingAll("nothing to compare", "Wrong code.");
    assertThatThrownBy(() -> Determinism.check(LOCKED, matches.generate(0)))
        .hasMessageContaining("nothing to compare");
    Determinism.check(matches.inputs(random -> new Push(123_456)));
    Determinism.check(
        matches.playedBy(() -> (yard, me, controls) -> controls.send(new Push(123_456))));
  }

  @Test
  void matchesHoldEveryKindOfEvent() {
    Set<String> seen = new TreeSet<>();
    Game<Yard, Push> game =
        new Rules()
            .onServerEvent((yard, event) -> seen.add(event.getClass().getSimpleName()))
            .game();
    for (int seed = 0; seed < 10; seed++) {
      Matches.of(game).generate(seed);
    }

    assertThat(seen).containsExactly("Away", "Back", "Gust", "Joined", "Left", "Started");
  }

  @Test
  void aSeedGivesTheSameMatch() {
    assertThat(Matches.of(SOUND).generate(7))
        .hasToString(Matches.of(SOUND).generate(7).toString())
        .doesNotHaveToString(Matches.of(SOUND).generate(8).toString());
  }

  @Test
  void theServersOwnSetUpNeedNotBeDeterministic() {
    int[] calls = {0};
    var hosted = HostedGame.of(SOUND).withSetUp((yard, setup) -> yard.score = ++calls[0]);

    Determinism.check(Matches.of(hosted).count(3).ticks(30));

    assertThat(calls[0]).isEqualTo(3);
  }

  @Test
  void aGeneratorThatThrowsIsReported() {
    Matches<Yard, Push> matches = Matches.of(SOUND).inputs(random -> new Push(random.nextInt(0)));

    assertThatThrownBy(() -> Determinism.check(matches))
        .hasMessageContaining("while the match was generated");
  }

  @Test
  void theBuildTimeCheckCanBeCalled() {
    Determinism.checkRules(Bazaar.GAME);

    assertThatThrownBy(() -> Determinism.checkRules(BrokenBazaar.GAME))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("Bazaar.java:", "System.getProperty");
  }

  abstract static class MustFail implements PerProperty.Lifecycle {
    private final String message;

    MustFail(String message) {
      this.message = message;
    }

    @Override
    public void onSuccess() {
      throw new AssertionError("The property should have failed");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      assertThat(result.throwable().orElseThrow()).hasMessageContaining(message);
      return result.mapToSuccessful();
    }
  }
}
