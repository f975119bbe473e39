package dev.tactus.lobby;

/** Whether a node should be sent players. */
public enum Health {
  /** It takes players. */
  READY,
  /** The store is slow, full or away. Rooms pause until it answers. */
  STORE_UNAVAILABLE,
  /** It is saving its rooms and sending its players elsewhere. */
  DRAINING,
  /** It is loading the rooms that it found in the store. It takes players all the same. */
  LOADING,
  /** One of its threads has died, or a room has held one for half a minute. Restart it. */
  FAILED
}
