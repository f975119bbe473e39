package dev.tactus.room.spi;

/**
 * Adds up the time in which a thread did not run, so that its rooms charge it to nobody. A sleeping
 * room could not tell by itself. The thread must report at least once a {@link #HEARTBEAT_NANOS}
 * while it has rooms.
 */
public final class Downtime {
  public static final long HEARTBEAT_NANOS = 1_000_000_000L;

  private static final long MAX_GAP_NANOS = 2 * HEARTBEAT_NANOS;

  private long reportedNanos;
  private long totalNanos;

  public Downtime(long nowNanos) {
    reportedNanos = nowNanos;
  }

  /** Notes that the thread runs now, and returns all the time that it has lost so far. */
  public long report(long nowNanos) {
    long gapNanos = nowNanos - reportedNanos;
    totalNanos += gapNanos > MAX_GAP_NANOS ? gapNanos : 0;
    reportedNanos = nowNanos;
    return totalNanos;
  }
}
