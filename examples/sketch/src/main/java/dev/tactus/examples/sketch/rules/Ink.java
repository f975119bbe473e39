package dev.tactus.examples.sketch.rules;

/** What a line is drawn with. White is the paper's colour, and erases. */
public enum Ink {
  BLACK,
  RED,
  YELLOW,
  GREEN,
  BLUE,
  PURPLE,
  BROWN,
  WHITE
}
