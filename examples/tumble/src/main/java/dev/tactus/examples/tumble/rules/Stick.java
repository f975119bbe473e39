package dev.tactus.examples.tumble.rules;

import dev.tactus.engine.Input;

/** What a pilot can do. */
@Input
public sealed interface Stick {
  /** Flies in a direction until told otherwise. Each part is -1, 0 or 1. */
  record Fly(int right, int up) implements Stick {}

  /** Switches the magnet off for a moment. */
  record Drop() implements Stick {}
}
