package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;

/** One player draws a secret word and the others guess it. The rules never see the secret. */
public final class Sketch {
  public static final int TICKS_PER_SECOND = 30;

  public static final Game<Studio, Pen> GAME =
      Game.builder("sketch", StudioCodec.INSTANCE, PenCodec.INSTANCE)
          .engine(new SketchEngine())
          .requests(GuessCodec.INSTANCE)
          .privateMessages(WordCodec.INSTANCE)
          .serverEvents(VerdictCodec.INSTANCE)
          .ticksPerSecond(TICKS_PER_SECOND)
          .players(2, 8)
          .startedByHost()
          .options(Sketch_OptionsCodec.INSTANCE, new Options(60))
          .build();

  /** What the creator of a room may choose. */
  @Message
  public record Options(int roundSeconds) {}

  private Sketch() {}
}
