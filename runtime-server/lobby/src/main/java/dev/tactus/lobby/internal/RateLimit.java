package dev.tactus.lobby.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Gives each key a minute's allowance, which it may spend at once and which refills evenly. */
final class RateLimit {
  private static final long MINUTE_NANOS = TimeUnit.MINUTES.toNanos(1);

  private final long costNanos;
  private final Map<String, Long> refilledAt = new ConcurrentHashMap<>();

  RateLimit(int perMinute) {
    costNanos = MINUTE_NANOS / perMinute;
  }

  synchronized boolean tryTake(String key, long nowNanos) {
    long next = Math.max(refilledAt.getOrDefault(key, nowNanos), nowNanos) + costNanos;
    if (next - nowNanos > MINUTE_NANOS) {
      return false;
    }
    refilledAt.put(key, next);
    return true;
  }

  /** Forgets the keys whose allowance is whole again. */
  void sweep(long nowNanos) {
    refilledAt.values().removeIf(time -> time <= nowNanos);
  }
}
