package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.Input;

/** What the artist can do. */
@Input
public sealed interface Pen {
  /** A short piece of a stroke. */
  record Line(Ink ink, int x1, int y1, int x2, int y2) implements Pen {}

  record Clear() implements Pen {}
}
