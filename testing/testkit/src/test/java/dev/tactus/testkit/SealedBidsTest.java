package dev.tactus.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.State;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import org.junit.jupiter.api.Test;

/** A game that is played wholly by requests. */
class SealedBidsTest {
  @State
  static final class Sale extends GameState {
    int price;
  }

  @State
  static final class Book {
    int best;
  }

  @Input
  record Unused() {}

  @Message
  record Bid(int amount) implements Request {}

  @Message
  record Sold(int price) implements ServerEvent {}

  private static final class SaleEngine implements Engine<Sale, Unused> {
    @Override
    public void validate(Sale sale, Event<Unused> event) {
      throw new InvalidEvent("Bids are sealed.");
    }

    @Override
    public void handleServerEvent(Sale sale, ServerEvent event) {
      if (event instanceof Sold sold) {
        sale.price = sold.price();
      }
    }
  }

  private record Auctioneer(boolean takesBids, boolean sells) implements Referee<Sale, Book> {
    @Override
    public void onRequest(RefereeContext<Sale, Book> room, PlayerId sender, Request request) {
      InvalidEvent.require(takesBids, "The book is closed.");
      room.secrets().best = Math.max(room.secrets().best, ((Bid) request).amount());
    }

    @Override
    public void onTick(RefereeContext<Sale, Book> room) {
      if (sells && room.state().tick() % 10 == 0) {
        room.issue(new Sold(room.secrets().best));
      }
    }
  }

  private static final Game<Sale, Unused> GAME =
      Game.builder("sale", SealedBidsTest_SaleCodec.INSTANCE, SealedBidsTest_UnusedCodec.INSTANCE)
          .engine(new SaleEngine())
          .requests(SealedBidsTest_BidCodec.INSTANCE)
          .serverEvents(SealedBidsTest_SoldCodec.INSTANCE)
          .build();

  private static Matches<Sale, Unused> matches(Auctioneer referee) {
    var hosted = HostedGame.of(GAME).withReferee(SealedBidsTest_BookCodec.INSTANCE, referee);
    return Matches.of(hosted).count(5).ticks(60);
  }

  @Test
  void requestsThatReachTheRulesThroughTheRefereeAreEnoughToCompare() {
    Matches<Sale, Unused> matches = matches(new Auctioneer(true, true));

    Determinism.check(matches);

    assertThat(matches.generate(0).moves).anyMatch(move -> move.toString().contains("Sold"));
  }

  @Test
  void aRefereeThatRefusesEveryRequestProvesNothing() {
    assertThatThrownBy(() -> Determinism.check(matches(new Auctioneer(false, true))))
        .hasMessageContainingAll("nothing to compare", "The book is closed.");
  }

  @Test
  void norDoesOneThatKeepsEverythingFromTheRules() {
    assertThatThrownBy(() -> Determinism.check(matches(new Auctioneer(true, false))))
        .hasMessageContainingAll("nothing to compare", "issued no event");
  }
}
