package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.Input;

/** What an ape can be told to do. No input holds a position. */
@Input
public sealed interface Action {
  record Walk(boolean clockwise) implements Action {}

  record Stop() implements Action {}

  /**
   * Throws a banana.
   *
   * @param radians clockwise from the right, from -π to π
   * @param force from 0 to 1
   */
  record Throw(double radians, double force) implements Action {}
}
