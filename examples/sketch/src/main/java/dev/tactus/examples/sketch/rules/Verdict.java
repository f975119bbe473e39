package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.ServerEvent;

/** What the referee tells everybody. Only those that end a round hold the word. */
@Message
public sealed interface Verdict extends ServerEvent
    permits Verdict.Wrong,
        Verdict.Close,
        Verdict.Solved,
        Verdict.Unsolved,
        Verdict.Quick,
        Verdict.Abandoned {
  record Wrong(PlayerId guesser, String guess) implements Verdict {}

  /** A wrong guess that would give the word away, such as its plural, and so is not repeated. */
  record Close(PlayerId guesser) implements Verdict {}

  record Solved(PlayerId guesser, String word) implements Verdict {}

  record Unsolved(String word) implements Verdict {}

  /** Points for speed. Without them, two players would always score alike. */
  record Quick(PlayerId guesser, int points) implements Verdict {}

  /** The artist left, or stayed away. */
  record Abandoned(String word) implements Verdict {}
}
