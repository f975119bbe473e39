package dev.tactus.testkit;

import dev.tactus.check.RulesCheck;
import dev.tactus.check.UnsafeRules;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.testkit.internal.Coverage;
import dev.tactus.testkit.internal.CoverageHook;
import java.util.function.Consumer;

/**
 * Checks that every peer reaches the same state. A match is played as on a server, then again, then
 * from a snapshot of every tick, then with a rollback at every tick; states and effects must agree
 * throughout. If the game is a {@code static final} field, the last two have statics of their own,
 * and load classes in opposite orders. Besides, {@code validate} must change nothing, the rules
 * must not throw, and no mutable object may be in two places.
 *
 * <p>A failure is an {@link AssertionError} that names the tick and the field, and lists the match.
 * It is also a failure if no player reached the rules, either with an input that they accepted or
 * with a request after which the referee issued an event.
 */
public final class Determinism {
  private Determinism() {}

  /** Checks the matches that {@link Matches#of(Game)} generates. */
  public static void check(Game<?, ?> game) {
    check(Matches.of(game));
  }

  /** Checks the same generated matches on every run, and shrinks the first that fails. */
  public static <S extends GameState, I> void check(Matches<S, I> matches) {
    checkEach(matches, PeerRuns::checkAll);
  }

  /** Checks one match, such as the parameter of a jqwik property. */
  public static <S extends GameState, I> void check(Game<S, I> game, Match<I> match) {
    CoverageHook.report(play(game, match, PeerRuns::checkAll)::reportTo);
  }

  /** Checks that {@code view}, such as a renderer, changes none of the states that it is shown. */
  public static <S extends GameState, I> void checkView(Matches<S, I> matches, Consumer<S> view) {
    checkEach(matches, peers -> peers.checkView(view));
  }

  /**
   * Runs the build-time check of the rules' bytecode, for a project without the Maven plugin. It
   * finds what no run on one JVM can, such as a call of {@code Math.sin}.
   */
  public static void checkRules(Game<?, ?> game) {
    try {
      RulesCheck.verify(game);
    } catch (UnsafeRules unsafe) {
      throw new AssertionError(unsafe.getMessage(), unsafe);
    }
  }

  private static <S extends GameState, I> void checkEach(
      Matches<S, I> matches, Consumer<PeerRuns<S, I>> check) {
    var coverage = new Coverage();
    for (int seed = 0; seed < matches.count; seed++) {
      Match<I> match = matches.generate(seed);
      try {
        play(matches.game, match, check).reportTo(coverage);
      } catch (Fault fault) {
        throw new Shrinking<>(match).smallest(fault, shorter -> play(matches.game, shorter, check));
      }
    }
    coverage.require();
  }

  private static <S extends GameState, I> ServerRun<S, I> play(
      Game<S, I> game, Match<I> match, Consumer<PeerRuns<S, I>> check) {
    var inspector = new Inspector<>(game, match);
    var server = new ServerRun<>(inspector);
    check.accept(new PeerRuns<>(inspector, server));
    if (match.interruption != null) {
      inspector.tick = match.ticks();
      throw inspector.threw(match.interruption, "while the match was generated");
    }
    return server;
  }
}
