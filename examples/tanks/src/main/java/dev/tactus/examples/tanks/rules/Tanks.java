package dev.tactus.examples.tanks.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;

/** Two players take turns to move and fire two tanks each. */
public final class Tanks {
  public static final int TICKS_PER_SECOND = 30;

  public static final Game<Battle, Order> GAME =
      Game.builder("tanks", BattleCodec.INSTANCE, OrderCodec.INSTANCE)
          .engine(new TanksEngine())
          .ticksPerSecond(TICKS_PER_SECOND)
          .players(2, 2)
          .options(Tanks_OptionsCodec.INSTANCE, new Options(45))
          .build();

  /** What the creator of a room may choose. */
  @Message
  public record Options(int turnSeconds) {}

  private Tanks() {}
}
