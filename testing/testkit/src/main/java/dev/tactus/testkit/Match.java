package dev.tactus.testkit;

import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Setup;
import dev.tactus.testkit.internal.Coverage;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that happens in one match: its seed, and who joins, leaves and sends what, and when.
 * It may hold inputs that the rules refuse. {@link Matches} generates them.
 *
 * @param <I> the game's input
 */
public final class Match<I> {
  private static final int SHOWN_MOVES = 40;
  private static final int SHOWN_CHARS = 200;

  /** An event, and the tick that it belongs to. */
  record Move<I>(int tick, TickEvent<I> event) {}

  /** What the first state is made from. */
  record Start(String seed, @Nullable Object options, BiConsumer<GameState, Setup> serverSetUp) {
    <S extends GameState> S state(Stepper<S, ?> stepper) {
      return stepper.newMatch(seed, 0, options, serverSetUp::accept);
    }
  }

  final Start start;
  final List<Move<I>> moves;
  private final int ticks;

  /** What was thrown while the match was generated, if that is why it ends. */
  @Nullable Throwable interruption;

  /** Reports the requests that were made while it was generated. A match holds none of them. */
  Consumer<Coverage> requests = coverage -> {};

  Match(Start start, List<Move<I>> moves, int ticks) {
    this.start = start;
    this.moves = moves.stream().filter(move -> move.tick() <= ticks).toList();
    this.ticks = ticks;
  }

  Match<I> cutShortBy(Throwable thrown) {
    interruption = thrown;
    return this;
  }

  /** Returns how many ticks the match lasts. */
  public int ticks() {
    return ticks;
  }

  /** Lists the events, a line each. */
  @Override
  public String toString() {
    var text = new StringBuilder("A match of " + ticks + (ticks == 1 ? " tick" : " ticks"));
    text.append(" with seed \"").append(start.seed()).append('"');
    if (start.options() != null) {
      text.append(" and ").append(start.options());
    }
    for (Move<I> move : moves.subList(0, Math.min(moves.size(), SHOWN_MOVES))) {
      text.append("\n  tick ").append(move.tick()).append(": ").append(describe(move.event()));
    }
    if (moves.size() > SHOWN_MOVES) {
      text.append("\n  and ").append(moves.size() - SHOWN_MOVES).append(" more events");
    }
    return text.toString();
  }

  static String describe(TickEvent<?> event) {
    String text = "a rematch";
    if (event instanceof TickEvent.FromPlayer<?> input) {
      text = input.event().sender() + " sends " + input.event().input();
    } else if (event instanceof TickEvent.FromServer<?> issued) {
      text = issued.event().toString();
    }
    return text.length() > SHOWN_CHARS ? text.substring(0, SHOWN_CHARS) + "..." : text;
  }
}
