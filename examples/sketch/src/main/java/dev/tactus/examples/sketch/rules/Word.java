package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.PrivateMessage;

/** What the referee tells a round's artist to draw. */
@Message
public record Word(int round, String text) implements PrivateMessage {}
