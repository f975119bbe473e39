package dev.tactus.engine;

/** How far a match has come. Inputs are accepted, and updates run, only while it is running. */
public enum Phase {
  /** Players are gathering. */
  WAITING,
  /** The match is being played. */
  RUNNING,
  /** The rules called {@link GameState#finish}. */
  FINISHED
}
