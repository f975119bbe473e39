package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.Request;

/** A guess goes to the referee alone: as an input, a right one would tell everybody the word. */
@Message
public record Guess(String text) implements Request {
  public static final int MAX_LENGTH = 40;
}
