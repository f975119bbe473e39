package dev.tactus.examples.whist.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Phase;
import dev.tactus.examples.whist.rules.Bid;
import dev.tactus.examples.whist.rules.Card;
import dev.tactus.examples.whist.rules.Hand;
import dev.tactus.examples.whist.rules.Play;
import dev.tactus.examples.whist.rules.Table;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WhistTest {
  private final TestRoom<Table, Bid> room = TestRoom.of(Main.HOSTED);
  private final TestPlayer<Table, Bid> ann = room.join("Ann");
  private final TestPlayer<Table, Bid> bob = room.join("Bob");

  @BeforeEach
  void deal() {
    ann.start();
    room.advanceUntil(table -> table.stage == Table.Stage.BIDDING, 10);
  }

  private TestPlayer<Table, Bid> next() {
    return room.state().turn == 0 ? ann : bob;
  }

  private static List<Card> handOf(TestPlayer<Table, Bid> player) {
    return ((Hand) player.messages().get(player.messages().size() - 1)).cards();
  }

  @Test
  void aCardOfAnothersHandIsRefused() {
    for (int bids = 0; bids < 2; bids++) {
      next().send(new Bid(0));
      room.advanceTicks(3);
    }
    bob.request(new Play(handOf(ann).get(0)));
    room.advanceTicks(3);

    assertThat(handOf(bob)).hasSize(5).doesNotContainAnyElementsOf(handOf(ann));
    assertThat(bob.refusals()).hasToString("[You do not hold that card.]");
    assertThat(room.state().trick).isEmpty();
  }

  @Test
  void aPlayerWhoCanFollowSuitMust() {
    var table = new Table();
    var heart = new Card(Card.Suit.HEARTS, 2);
    var club = new Card(Card.Suit.CLUBS, 14);
    table.trick.add(new Table.LaidCard(0, new Card(Card.Suit.HEARTS, 9)));

    assertThat(table.allows(club, List.of(heart, club))).isFalse();
    assertThat(table.allows(heart, List.of(heart, club))).isTrue();
    assertThat(table.allows(club, List.of(club))).isTrue();
  }

  @Test
  void everyTrickScoresAndSoDoesABidThatIsMet() {
    for (int step = 0; step < 500 && room.state().phase() == Phase.RUNNING; step++) {
      Table table = room.state();
      List<Card> hand = handOf(next());
      if (table.stage == Table.Stage.BIDDING) {
        next().send(new Bid(0));
      } else if (table.stage == Table.Stage.PLAYING) {
        next()
            .request(
                new Play(
                    hand.stream()
                        .filter(card -> table.allows(card, hand))
                        .findFirst()
                        .orElseThrow()));
      }
      room.advanceTicks(3);
    }

    // Of the last deal's one trick, one player takes none.
    int points = room.state().chairs.stream().mapToInt(chair -> chair.score).sum();
    assertThat(room.state().phase()).isEqualTo(Phase.FINISHED);
    assertThat(points).isIn(25, 35, 45, 55, 65);
  }
}
