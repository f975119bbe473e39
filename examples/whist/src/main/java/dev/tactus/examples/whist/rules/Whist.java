package dev.tactus.examples.whist.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;

/** Nomination whist: say how many tricks you will take, and take just so many. */
public final class Whist {
  public static final int TICKS_PER_SECOND = 10;

  public static final Game<Table, Bid> GAME =
      Game.builder("whist", TableCodec.INSTANCE, BidCodec.INSTANCE)
          .engine(new WhistEngine())
          .requests(PlayCodec.INSTANCE)
          .privateMessages(HandCodec.INSTANCE)
          .serverEvents(DealingCodec.INSTANCE)
          .ticksPerSecond(TICKS_PER_SECOND)
          .players(2, 4)
          .startedByHost()
          .options(Whist_OptionsCodec.INSTANCE, new Options(5))
          .build();

  /** The first deal gives each player {@code cards}, and every later one a card fewer. */
  @Message
  public record Options(int cards) {}

  private Whist() {}
}
