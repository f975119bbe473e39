package dev.tactus.examples.whist.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.PrivateMessage;
import java.util.List;

/** All the cards that a player holds. */
@Message
public record Hand(List<Card> cards) implements PrivateMessage {}
