package dev.tactus.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.core.Bot;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.Message;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.State;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A referee and a bot that change a list after sending it, as a card game's readily do. */
class HiddenHandsTest {
  @State
  static final class Baize extends GameState {}

  @State
  static final class Deck {}

  @Input
  record Knock() {}

  @Message
  record Hand(List<Integer> cards) implements PrivateMessage {}

  @Message
  record Discard(List<Integer> cards) implements Request {}

  private static final Game<Baize, Knock> GAME =
      Game.builder(
              "cards", HiddenHandsTest_BaizeCodec.INSTANCE, HiddenHandsTest_KnockCodec.INSTANCE)
          .engine(new Engine<>() {})
          .requests(HiddenHandsTest_DiscardCodec.INSTANCE)
          .privateMessages(HiddenHandsTest_HandCodec.INSTANCE)
          .players(2, 2)
          .build();

  private final List<Hand> botsHands = new ArrayList<>();
  private final List<Discard> botsDiscards = new ArrayList<>();
  private final HostedGame<Baize, Knock> hosted =
      HostedGame.of(GAME)
          .withReferee(HiddenHandsTest_DeckCodec.INSTANCE, new Dealer())
          .withBots(Discarder::new);

  @Test
  void inARoomABotAndTheRefereeGetWhatWasSent() {
    var room = TestRoom.of(hosted);
    room.join("Ann").addBot();
    room.advanceSeconds(1);

    assertAllArrivedAsSent();
  }

  @Test
  void inGeneratedMatchesTheyDoToo() {
    Determinism.check(Matches.of(hosted).count(10).ticks(40));

    assertAllArrivedAsSent();
  }

  @Test
  void aRefereeThatThrowsIsReportedWithTheRequest() {
    var careless =
        new Referee<Baize, Deck>() {
          @Override
          public void onRequest(RefereeContext<Baize, Deck> room, PlayerId sender, Request asked) {
            throw new IllegalStateException("Not dealt");
          }
        };
    var matches = Matches.of(hosted.withReferee(HiddenHandsTest_DeckCodec.INSTANCE, careless));

    assertThatThrownBy(() -> Determinism.check(matches))
        .hasMessageContainingAll("the referee's answer to Discard[cards=", "InvalidEvent")
        .hasMessageNotContaining("validate");
  }

  private void assertAllArrivedAsSent() {
    assertThat(botsHands).containsOnly(new Hand(List.of(7)));
    assertThat(botsDiscards).containsOnly(new Discard(List.of(7)));
  }

  private final class Dealer implements Referee<Baize, Deck> {
    @Override
    public void onTick(RefereeContext<Baize, Deck> room) {
      for (Player player : room.state().players()) {
        var cards = new ArrayList<>(List.of(7));
        room.tell(player.id(), new Hand(cards));
        cards.clear();
      }
    }

    @Override
    public void onRequest(RefereeContext<Baize, Deck> room, PlayerId sender, Request request) {
      Player player = room.state().player(sender);
      if (player != null && player.bot()) {
        botsDiscards.add((Discard) request);
      }
    }
  }

  private final class Discarder implements Bot<Baize, Knock> {
    @Override
    public void onMessage(PrivateMessage message) {
      botsHands.add((Hand) message);
    }

    @Override
    public void act(Baize baize, PlayerId me, Controls<Knock> controls) {
      var cards = new ArrayList<>(List.of(7));
      controls.request(new Discard(cards));
      cards.clear();
    }
  }
}
