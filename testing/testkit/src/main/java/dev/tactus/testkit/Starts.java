package dev.tactus.testkit;

import dev.tactus.core.spi.Stepper;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Setup;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.rng.Arc4Random;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Picks what a generated match starts from. */
final class Starts {
  private Starts() {}

  static <S extends GameState> Match.Start pick(
      Matches<S, ?> matches, long seed, Arc4Random random) {
    String matchSeed = Long.toString(seed);
    Codec<?> codec = matches.game.optionsCodec();
    if (matches.options == null && codec != null && seed % 2 != 0) {
      Match.Start start =
          start(matches, matchSeed, new RandomValues<>(codec, random).plausible(List.of()));
      try {
        start.state(new Stepper<>(matches.game));
        return start;
      } catch (RuntimeException refused) {
        // A server would refuse to open such a room.
      }
    }
    return start(matches, matchSeed, matches.options);
  }

  private static <S extends GameState> Match.Start start(
      Matches<S, ?> matches, String seed, @Nullable Object options) {
    return new Match.Start(
        seed, options, new RecordedSetUp<>(matches.game.stateCodec(), matches.hosted.setUp()));
  }

  /** The server's set-up need not be deterministic, so it runs once and its result is repeated. */
  private static final class RecordedSetUp<S> implements BiConsumer<GameState, Setup> {
    private final StateCodec<S> codec;
    private final BiConsumer<S, Setup> setUp;
    private boolean ran;
    private byte @Nullable [] result;

    RecordedSetUp(StateCodec<S> codec, BiConsumer<S, Setup> setUp) {
      this.codec = codec;
      this.setUp = setUp;
    }

    @Override
    public void accept(GameState blank, Setup settings) {
      S state = codec.type().cast(blank);
      if (!ran) {
        byte[] before = codec.toBytes(state);
        setUp.accept(state, settings);
        codec.checkTree(state);
        byte[] after = codec.toBytes(state);
        result = Arrays.equals(before, after) ? null : after;
        ran = true;
      } else if (result != null) {
        codec.copyInto(codec.fromBytes(result), state);
      }
    }
  }
}
