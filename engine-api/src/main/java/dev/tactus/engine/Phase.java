package dev.tactus.engine;

/**
 * How far a match has come. Updates run only while it is running. So do inputs, unless the game has
 * {@link Game.Builder#startsWhen}.
 */
public enum Phase {
  /** Players are gathering. */
  WAITING,
  /** The match is being played. */
  RUNNING,
  /** The rules called {@link GameState#finish}. */
  FINISHED
}
