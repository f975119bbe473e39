package dev.tactus.testkit;

import dev.tactus.core.Bot;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.ServerEvent;
import dev.tactus.rng.Arc4Random;
import dev.tactus.room.HostedGame;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;

/**
 * Generates matches by playing a game at random. Players join, leave, drop out and come back.
 * Inputs, requests, server events and options are derived from their types: several are tried until
 * {@code validate} accepts one, and some that it refuses are kept too.
 *
 * <p>Immutable: each method that sets something returns a changed copy.
 */
public final class Matches<S extends GameState, I> {
  final Game<S, I> game;
  HostedGame<S, I> hosted;
  int count = 50;
  int maxTicks = 300;
  @Nullable Function<Arc4Random, I> inputs;
  @Nullable Function<Arc4Random, ? extends @Nullable ServerEvent> serverEvents;
  @Nullable Object options;

  private Matches(HostedGame<S, I> hosted) {
    this.hosted = hosted;
    game = hosted.game();
  }

  /** Generates matches of {@code game}. */
  public static <S extends GameState, I> Matches<S, I> of(Game<S, I> game) {
    return of(HostedGame.of(game));
  }

  /**
   * Generates matches with the game's server-only parts: its set-up runs, its bots take some of the
   * seats, and its referee is the only source of server events.
   */
  public static <S extends GameState, I> Matches<S, I> of(HostedGame<S, I> hosted) {
    return new Matches<>(hosted);
  }

  /** Lets bots take most seats. They reach states that random inputs rarely do. */
  public Matches<S, I> playedBy(Supplier<? extends Bot<S, I>> bots) {
    Matches<S, I> copy = copy();
    copy.hosted = hosted.withBots(bots);
    return copy;
  }

  /** Draws inputs from {@code source}, instead of deriving them from their type. */
  public Matches<S, I> inputs(Function<Arc4Random, I> source) {
    Matches<S, I> copy = copy();
    copy.inputs = source;
    return copy;
  }

  /** Draws the game's own server events from {@code source}, which returns null for none. */
  public Matches<S, I> serverEvents(Function<Arc4Random, ? extends @Nullable ServerEvent> source) {
    Matches<S, I> copy = copy();
    copy.serverEvents = source;
    return copy;
  }

  /** Gives every match these options. Otherwise half have the defaults and half random ones. */
  public Matches<S, I> options(Object fixed) {
    Matches<S, I> copy = copy();
    copy.options = fixed;
    return copy;
  }

  /** Sets the length of the longest match. The default is 300. */
  public Matches<S, I> ticks(int most) {
    Matches<S, I> copy = copy();
    copy.maxTicks = positive(most, "ticks");
    return copy;
  }

  /** Sets how many matches {@link Determinism#check(Matches)} plays. The default is 50. */
  public Matches<S, I> count(int matches) {
    Matches<S, I> copy = copy();
    copy.count = positive(matches, "count");
    return copy;
  }

  /** Returns the match that belongs to {@code seed}. Seed 0 gives one of full length. */
  public Match<I> generate(long seed) {
    return new MatchMaker<>(this, seed).play();
  }

  /** Returns the matches for a jqwik {@code @Provide} method. They shrink to fewer events. */
  public Arbitrary<Match<I>> arbitrary() {
    return Arbitraries.fromGenerator(random -> new Shrinking<>(generate(random.nextLong())));
  }

  private static int positive(int value, String setting) {
    if (value < 1) {
      throw new IllegalArgumentException(setting + " must be 1 or more, not " + value);
    }
    return value;
  }

  private Matches<S, I> copy() {
    var copy = new Matches<>(hosted);
    copy.count = count;
    copy.maxTicks = maxTicks;
    copy.inputs = inputs;
    copy.serverEvents = serverEvents;
    copy.options = options;
    return copy;
  }
}
