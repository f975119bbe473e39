package dev.tactus.lobby.internal;

import dev.tactus.core.spi.TokenBucket;
import java.util.HashMap;
import java.util.Map;

/** Gives each key a minute's allowance, which it may spend at once and which refills evenly. */
final class RateLimit {
  private final int perMinute;
  private final Map<String, TokenBucket> buckets = new HashMap<>();

  RateLimit(int perMinute) {
    this.perMinute = perMinute;
  }

  synchronized boolean tryTake(String key, long nowNanos) {
    return buckets
        .computeIfAbsent(key, unused -> TokenBucket.perMinute(perMinute))
        .trySpend(1, nowNanos);
  }

  /** Forgets the keys whose allowance is whole again. */
  synchronized void sweep(long nowNanos) {
    buckets.values().removeIf(bucket -> bucket.isFull(nowNanos));
  }
}
