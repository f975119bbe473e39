package dev.tactus.lobby;

/** Whether a node should be sent players. */
public enum Health {
  /** It takes players. */
  READY,
  /** The store is slow, full or away. Rooms pause until it answers. */
  STORE_UNAVAILABLE,
  /** It is saving its rooms and sending its players elsewhere. */
  DRAINING
}
