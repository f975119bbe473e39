package frozen.auction.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Input;
import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import java.util.List;

/** A game of sealed bids, which sleeps between moves. */
public final class Auction {
  @Input
  public record Say(String text) {}

  @Message
  public record Terms(int purse, String currency) {}

  @Message
  public record Bid(int amount) implements Request {}

  @Message
  public sealed interface Whisper extends PrivateMessage {
    record Appraisal(int lot, int worth) implements Whisper {}

    record Receipt(List<Integer> bids) implements Whisper {}
  }

  @Message
  public sealed interface Call extends ServerEvent permits Call.Sold, Call.Sealed {
    record Sealed(PlayerId bidder) implements Call {}

    record Sold(PlayerId buyer, int price, int worth) implements Call {}
  }

  public static final Game<Hall, Say> GAME =
      Game.builder("auction", HallCodec.INSTANCE, Auction_SayCodec.INSTANCE)
          .engine(new Bookkeeping())
          .requests(Auction_BidCodec.INSTANCE)
          .privateMessages(Auction_WhisperCodec.INSTANCE)
          .serverEvents(Auction_CallCodec.INSTANCE)
          .options(Auction_TermsCodec.INSTANCE, new Terms(100, "crowns"))
          .ticksPerSecond(10)
          .players(2, 5)
          .startedByHost()
          .build();

  private Auction() {}
}
