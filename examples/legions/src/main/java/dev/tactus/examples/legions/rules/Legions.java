package dev.tactus.examples.legions.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;

/** Two armies of 250 soldiers fight over a province's forts. */
public final class Legions {
  public static final int TICKS_PER_SECOND = 20;

  public static final Game<Campaign, March> GAME =
      Game.builder("legions", CampaignCodec.INSTANCE, MarchCodec.INSTANCE)
          .engine(new LegionsEngine())
          .ticksPerSecond(TICKS_PER_SECOND)
          .players(2, 2)
          .options(Legions_OptionsCodec.INSTANCE, new Options(600))
          .build();

  /** What the creator of a room may choose. */
  @Message
  public record Options(int pointsToWin) {}

  private Legions() {}
}
