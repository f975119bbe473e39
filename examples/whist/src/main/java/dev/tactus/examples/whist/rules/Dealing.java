package dev.tactus.examples.whist.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.ServerEvent;

/** What the dealer tells the whole table. */
@Message
public sealed interface Dealing extends ServerEvent {
  record Dealt(Card.Suit trumps) implements Dealing {}

  /** The player whose turn it is has laid a card. */
  record Laid(Card card) implements Dealing {}
}
