package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.ServerEvent;

/** What the referee tells everybody. Only the two that end a round hold the word. */
@Message
public sealed interface Verdict extends ServerEvent {
  record Wrong(PlayerId guesser, String guess) implements Verdict {}

  /** A wrong guess that would give the word away, such as its plural, and so is not repeated. */
  record Close(PlayerId guesser) implements Verdict {}

  record Solved(PlayerId guesser, String word) implements Verdict {}

  record Unsolved(String word) implements Verdict {}
}
