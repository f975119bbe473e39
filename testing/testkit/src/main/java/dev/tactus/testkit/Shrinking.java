package dev.tactus.testkit;

import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.Event;
import dev.tactus.testkit.Match.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Makes a match shorter, for jqwik and for {@link Determinism#check(Matches)} alike. */
record Shrinking<I>(Match<I> value) implements Shrinkable<Match<I>> {
  private static final int MAX_TRIES = 3000;

  /** Throws the fault of the shortest match found that fails in the same way as this one. */
  Fault smallest(Fault original, Consumer<Match<I>> check) {
    Fault best = original;
    var candidates = shorter(value).iterator();
    for (int tries = 0; tries < MAX_TRIES && candidates.hasNext(); tries++) {
      Match<I> candidate = candidates.next();
      try {
        check.accept(candidate);
      } catch (Fault fault) {
        if (fault.kind == original.kind) {
          best = fault;
          candidates = shorter(candidate).iterator();
        }
      }
    }
    return best;
  }

  @Override
  public Stream<Shrinkable<Match<I>>> shrink() {
    return shorter(value).map(Shrinking::new);
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(value.moves.size() + (long) value.ticks());
  }

  private static <I> Stream<Match<I>> shorter(Match<I> match) {
    int count = match.moves.size();
    Stream<Match<I>> endingEarlier =
        halves(match.ticks())
            .map(cut -> new Match<>(match.start, match.moves, match.ticks() - cut));
    Stream<Match<I>> withFewerEvents =
        halves(count).flatMap(size -> starts(count, size).map(at -> without(match, at, size)));
    Stream<Match<I>> withFewerTicks =
        halves(match.ticks() - 1)
            .flatMap(
                size -> starts(match.ticks() - 1, size).map(at -> squeeze(match, at + 1, size)));
    return Stream.concat(endingEarlier, Stream.concat(withFewerEvents, withFewerTicks));
  }

  private static Stream<Integer> halves(int whole) {
    return IntStream.iterate(whole, size -> size > 0, size -> size / 2).boxed();
  }

  private static Stream<Integer> starts(int whole, int size) {
    return IntStream.iterate(whole - size, at -> at >= 0, at -> at - size).boxed();
  }

  private static <I> Match<I> without(Match<I> match, int first, int size) {
    List<Move<I>> moves = new ArrayList<>(match.moves);
    moves.subList(first, first + size).clear();
    return new Match<>(match.start, moves, match.ticks());
  }

  /** Removes the {@code size} ticks after {@code tick}, and moves their events into it. */
  private static <I> Match<I> squeeze(Match<I> match, int tick, int size) {
    IntUnaryOperator shift = old -> old <= tick ? old : Math.max(tick, old - size);
    List<Move<I>> moves =
        match.moves.stream().map(move -> moved(move, shift.applyAsInt(move.tick()))).toList();
    return new Match<>(match.start, moves, match.ticks() - size);
  }

  private static <I> Move<I> moved(Move<I> move, int tick) {
    return new Move<>(
        tick,
        move.event() instanceof TickEvent.FromPlayer<I> input
            ? new TickEvent.FromPlayer<>(
                new Event<>(tick, input.event().sender(), input.event().input()))
            : move.event());
  }
}
