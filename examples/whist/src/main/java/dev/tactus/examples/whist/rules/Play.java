package dev.tactus.examples.whist.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.Request;

/** A card that a player wants to lay. Only the dealer knows the hands, so it is a request. */
@Message
public record Play(Card card) implements Request {}
