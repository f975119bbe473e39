package dev.tactus.lobby.internal;

/**
 * The monotonic clock of every room in this process. It starts at zero, so times can be compared.
 */
public final class Ticker {
  private static final long ORIGIN_NANOS = System.nanoTime();

  private Ticker() {}

  public static long nanos() {
    return System.nanoTime() - ORIGIN_NANOS;
  }
}
