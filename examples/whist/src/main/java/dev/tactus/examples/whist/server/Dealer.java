package dev.tactus.examples.whist.server;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.examples.whist.rules.Card;
import dev.tactus.examples.whist.rules.Dealing;
import dev.tactus.examples.whist.rules.Hand;
import dev.tactus.examples.whist.rules.Play;
import dev.tactus.examples.whist.rules.Table;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Shuffles, deals, and sees that each card comes from its player's hand. */
final class Dealer implements Referee<Table, Hands> {
  @Override
  public void onTick(RefereeContext<Table, Hands> room) {
    Table table = room.state();
    if (table.phase() != Phase.RUNNING || table.stage != Table.Stage.DEALING) {
      return;
    }
    List<Card> deck = new ArrayList<>();
    for (Card.Suit suit : Card.Suit.values()) {
      IntStream.rangeClosed(2, 14).forEach(rank -> deck.add(new Card(suit, rank)));
    }
    Collections.shuffle(deck, room.random());
    for (Table.Chair chair : table.chairs) {
      List<Card> top = deck.subList(0, table.cards);
      top.sort(Comparator.comparing(Card::suit).thenComparing(Card::rank));
      give(room, chair.player, top);
      top.clear();
    }
    room.issue(new Dealing.Dealt(deck.get(0).suit()));
  }

  @Override
  public void onRequest(RefereeContext<Table, Hands> room, PlayerId sender, Request request) {
    Card card = ((Play) request).card();
    require(room.state().awaits(sender, Table.Stage.PLAYING), "It is not your turn to play.");
    List<Card> hand = room.secrets().held.getOrDefault(sender, List.of());
    require(hand.contains(card), "You do not hold that card.");
    require(room.state().allows(card, hand), "You must follow suit.");
    give(room, sender, hand.stream().filter(held -> !held.equals(card)).toList());
    room.issue(new Dealing.Laid(card));
  }

  private static void give(RefereeContext<Table, Hands> room, PlayerId player, List<Card> cards) {
    room.secrets().held.put(player, new ArrayList<>(cards));
    room.tell(player, new Hand(List.copyOf(cards)));
  }
}
