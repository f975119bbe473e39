package dev.tactus.examples.tanks.rules;

import dev.tactus.engine.Game;

/** Tanks with a day for each turn. Whoever lets it pass loses. */
public final class DailyTanks {
  public static final int TURN_TICKS = 24 * 60 * 60 * Tanks.TICKS_PER_SECOND;

  public static final Game<Battle, Order> GAME =
      Game.builder("tanks-daily", BattleCodec.INSTANCE, OrderCodec.INSTANCE)
          .engine(new DailyEngine())
          .ticksPerSecond(Tanks.TICKS_PER_SECOND)
          .players(2, 2)
          .build();

  private DailyTanks() {}
}
