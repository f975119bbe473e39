package dev.tactus.examples.whist.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.examples.whist.rules.Bid;
import dev.tactus.examples.whist.rules.Card;
import dev.tactus.examples.whist.rules.Hand;
import dev.tactus.examples.whist.rules.Play;
import dev.tactus.examples.whist.rules.Table;
import dev.tactus.examples.whist.rules.Whist;
import java.util.Comparator;
import java.util.List;

/** Counts on its aces and high trumps, and plays high until it has the tricks that it bid. */
final class WhistBot implements Bot<Table, Bid> {
  private static final int THINKING_TICKS = Whist.TICKS_PER_SECOND / 2;

  private List<Card> hand = List.of();
  private int ticks;

  @Override
  public void onMessage(PrivateMessage message) {
    hand = ((Hand) message).cards();
  }

  @Override
  public void act(Table table, PlayerId me, Controls<Bid> controls) {
    if (++ticks % THINKING_TICKS != 0) {
      return;
    }
    if (table.awaits(me, Table.Stage.BIDDING)) {
      controls.send(
          new Bid((int) hand.stream().filter(card -> strength(card, table) >= 14).count()));
    } else if (table.awaits(me, Table.Stage.PLAYING)) {
      Table.Chair chair = table.chairs.get(table.turn);
      int wish = chair.bid != null && chair.tricks < chair.bid ? 1 : -1;
      hand.stream()
          .filter(card -> table.allows(card, hand))
          .max(Comparator.comparingInt(card -> wish * strength(card, table)))
          .ifPresent(card -> controls.request(new Play(card)));
    }
  }

  private static int strength(Card card, Table table) {
    return card.rank() + (card.suit() == table.trumps ? 7 : 0);
  }
}
