package dev.tactus.examples.whist.rules;

import dev.tactus.engine.Effect;
import dev.tactus.engine.PlayerId;

/** What the players should hear. */
public sealed interface Cue extends Effect {
  record Shuffled() implements Cue {}

  record CardLaid() implements Cue {}

  record TrickTaken(PlayerId player) implements Cue {}
}
