package dev.tactus.room.internal;

/**
 * Maps the shell's monotonic time to ticks. Every room with the same rate ticks at the same
 * instants, so a shell wakes once for all of them and a store commits them together.
 */
final class RoomClock {
  /** Over two years at 30 ticks a second, and far enough from overflow for rules to add to it. */
  static final int LAST_TICK = 2_100_000_000;

  private final long tickNanos;
  private long originNanos;

  RoomClock(int ticksPerSecond) {
    tickNanos = 1_000_000_000L / ticksPerSecond;
  }

  /** Makes {@code tick} the next one to fall due. */
  void startAt(int tick, long nowNanos) {
    originNanos = (Math.floorDiv(nowNanos, tickNanos) + 1 - tick) * tickNanos;
  }

  long dueNanos(int tick) {
    return originNanos + tick * tickNanos;
  }

  int lastDueTick(long nowNanos) {
    return (int) Math.min(LAST_TICK, Math.floorDiv(nowNanos - originNanos, tickNanos));
  }

  long roomMicros(long nowNanos) {
    return (nowNanos - originNanos) / 1_000;
  }

  /** Returns whether {@code tick} is one of the every {@code nth} that all rooms agree on. */
  boolean isOnBeat(int tick, int nth) {
    return dueNanos(tick) / tickNanos % nth == 0;
  }
}
