package dev.tactus.examples.sketch.server;

import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;

/** What only the referee knows. It is stored with the room, and sent to nobody. */
@State
final class Secrets {
  /** The word of each round so far. */
  final List<String> words = new ArrayList<>();

  /** When to stop waiting for an artist who is away, or 0. */
  int giveUpTick;

  String word() {
    return words.get(words.size() - 1);
  }
}
