package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.Input;
import dev.tactus.engine.PlayerId;
import java.util.List;

/** What an ape can be told to do. No input holds a position. */
@Input
public sealed interface Action permits Action.Walk, Action.Throw, Action.Zap {
  /** From -1, which is full speed anticlockwise, to 1. It holds until the next. */
  record Walk(double speed) implements Action {}

  /**
   * Throws a banana.
   *
   * @param radians clockwise from the right, from -π to π
   * @param force from 0 to 1
   */
  record Throw(double radians, double force) implements Action {}

  /**
   * Stuns the first ape in a straight line.
   *
   * @param seenAt the time at which the sender drew the apes of other screens
   * @param localPlayers those who share the sender's screen, and were drawn in the present
   */
  record Zap(double radians, double seenAt, List<PlayerId> localPlayers) implements Action {}
}
