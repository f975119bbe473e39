package dev.tactus.room;

/** The limits and waits of a server's rooms. Set them before the server starts. */
public final class RoomSettings {
  private int graceMillis = 60_000;
  private int idleMillis = 60_000;
  private int maxSpectators = 5_000;
  private int maxStateBytes = 64 * 1024 * 1024;
  private int maxUnsentBytes = 512 * 1024;
  private int inputsPerSecond = 120;
  private int hashIntervalMillis = 1_000;

  /** Starts from the defaults. */
  public RoomSettings() {}

  /** Returns how long a seat is held for a player whose link is down. */
  public int graceMillis() {
    return graceMillis;
  }

  /** Sets how long a seat is held for a player whose link is down. The default is a minute. */
  public RoomSettings graceMillis(int millis) {
    graceMillis = atLeast(0, millis, "graceMillis");
    return this;
  }

  /** Returns how long a room stays with no player and no spectator. */
  public int idleMillis() {
    return idleMillis;
  }

  /** Sets how long a room stays with no player and no spectator. The default is a minute. */
  public RoomSettings idleMillis(int millis) {
    idleMillis = atLeast(1, millis, "idleMillis");
    return this;
  }

  /** Returns how many may watch one room. */
  public int maxSpectators() {
    return maxSpectators;
  }

  /** Sets how many may watch one room. The default is 5,000. */
  public RoomSettings maxSpectators(int count) {
    maxSpectators = atLeast(0, count, "maxSpectators");
    return this;
  }

  /** Returns the largest state that is sent to a joiner. */
  public int maxStateBytes() {
    return maxStateBytes;
  }

  /** Sets the largest state that is sent to a joiner. The default is 64 MiB. */
  public RoomSettings maxStateBytes(int bytes) {
    maxStateBytes = atLeast(1, bytes, "maxStateBytes");
    return this;
  }

  /** Returns how far a client may fall behind in reading, a snapshot aside. */
  public int maxUnsentBytes() {
    return maxUnsentBytes;
  }

  /** Sets how far a client may fall behind before it must reconnect. The default is 512 KiB. */
  public RoomSettings maxUnsentBytes(int bytes) {
    maxUnsentBytes = atLeast(1, bytes, "maxUnsentBytes");
    return this;
  }

  /** Returns how many inputs and requests of one player are handled a second. */
  public int inputsPerSecond() {
    return inputsPerSecond;
  }

  /**
   * Sets how many inputs and requests of one player are handled a second; faster ones wait their
   * turn, and a client that is behind refuses more. Every 256 bytes count as one more, and each
   * kind of continuous input adds one a tick. The default is 120.
   */
  public RoomSettings inputsPerSecond(int count) {
    inputsPerSecond = atLeast(1, count, "inputsPerSecond");
    return this;
  }

  /** Returns the time between hash checks. */
  public int hashIntervalMillis() {
    return hashIntervalMillis;
  }

  /** Sets the time between hash checks. 0 checks every tick; the default is a second. */
  public RoomSettings hashIntervalMillis(int millis) {
    hashIntervalMillis = atLeast(0, millis, "hashIntervalMillis");
    return this;
  }

  private static int atLeast(int least, int value, String setting) {
    if (value < least) {
      throw new IllegalArgumentException(setting + " must be " + least + " or more, not " + value);
    }
    return value;
  }
}
