package dev.tactus.testkit;

import dev.tactus.core.spi.Stepper;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.testkit.Fault.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns what goes wrong in a match into a {@link Fault} that names the tick and the field. */
final class Inspector<S extends GameState, I> {
  private static final int SHOWN_FIELDS = 4;
  private static final List<String> NOT_THE_GAME =
      List.of("java.", "jdk.", "dev.tactus.engine.", "dev.tactus.rng.");

  final Game<S, I> game;
  final Match<I> match;
  final StateCodec<S> codec;
  final Stepper<S, I> stepper;

  /** The tick that is being looked at. */
  int tick;

  Inspector(Game<S, I> game, Match<I> match) {
    this.game = game;
    this.match = match;
    codec = game.stateCodec();
    stepper = new Stepper<>(game);
  }

  Fault fault(Kind kind, String finding) {
    return new Fault(kind, tick, finding, match, null);
  }

  /** Runs {@code check}, in which the game's code acts for {@code who}. */
  void guard(String who, Runnable check) {
    try {
      check.run();
    } catch (RuntimeException | StackOverflowError e) {
      throw threw(e, who);
    }
  }

  Fault threw(Throwable thrown, String who) {
    return threw(Kind.THROWS, thrown, who);
  }

  Fault threw(Kind kind, Throwable thrown, String who) {
    return thrown instanceof UnsupportedState || thrown instanceof MalformedData
        ? new Fault(Kind.UNSUPPORTED, tick, String.valueOf(thrown.getMessage()), match, thrown)
        : new Fault(
            kind, tick, placeOf(thrown) + " threw " + thrown + " " + who + ".", match, thrown);
  }

  private static String placeOf(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .filter(frame -> NOT_THE_GAME.stream().noneMatch(frame.getClassName()::startsWith))
        .map(
            frame ->
                frame.getMethodName()
                    + " ("
                    + frame.getFileName()
                    + ":"
                    + frame.getLineNumber()
                    + ")")
        .findFirst()
        .orElse("the rules");
  }

  /** Fails unless {@code state}, held by {@code who}, equals the server's. */
  void agree(byte[] expected, S state, Kind kind, String who) {
    same(
        expected,
        state,
        kind,
        field ->
            field.path()
                + " is "
                + field.left()
                + " on the server and "
                + field.right()
                + " "
                + who);
  }

  /** Fails if {@code culprit} has changed {@code state}. */
  void unchanged(byte[] before, S state, Kind kind, String culprit) {
    same(
        before,
        state,
        kind,
        field ->
            culprit
                + " changed "
                + field.path()
                + " from "
                + field.left()
                + " to "
                + field.right());
  }

  private void same(byte[] expected, S state, Kind kind, Function<Difference, String> wording) {
    byte[] actual = codec.toBytes(state);
    if (Arrays.equals(expected, actual)) {
      return;
    }
    List<Difference> found = codec.schema().diff(expected, actual, SHOWN_FIELDS);
    if (!found.isEmpty()) {
      throw fault(kind, found.stream().map(wording).collect(Collectors.joining(";\n  ", "", ".")));
    }
  }
}
