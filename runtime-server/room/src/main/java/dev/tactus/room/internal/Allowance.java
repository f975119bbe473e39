package dev.tactus.room.internal;

/** A token bucket on the time that it is given. It starts full. */
final class Allowance {
  private final long nanosPerToken;
  private final long burstNanos;
  private long spentUntilNanos = Long.MIN_VALUE;

  Allowance(int perSecond, int burst) {
    nanosPerToken = 1_000_000_000L / perSecond;
    burstNanos = burst * nanosPerToken;
  }

  /** Spends {@code tokens} if any are left. The debt of a large cost is paid off by waiting. */
  boolean trySpend(int tokens, long nowNanos) {
    if (spentUntilNanos >= nowNanos + burstNanos) {
      return false;
    }
    spentUntilNanos = Math.max(spentUntilNanos, nowNanos) + tokens * nanosPerToken;
    return true;
  }
}
