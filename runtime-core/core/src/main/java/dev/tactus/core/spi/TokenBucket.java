package dev.tactus.core.spi;

/** Limits a rate, on the time that it is given. It starts full. */
public final class TokenBucket {
  private static final long SECOND_NANOS = 1_000_000_000L;

  private final long nanosPerToken;
  private final long burstNanos;
  private long fullAtNanos = Long.MIN_VALUE / 2;

  private TokenBucket(long nanosPerToken, long burst) {
    this.nanosPerToken = nanosPerToken;
    burstNanos = burst * nanosPerToken;
  }

  public static TokenBucket perSecond(long tokens, int burstSeconds) {
    return new TokenBucket(SECOND_NANOS / tokens, tokens * burstSeconds);
  }

  /** Returns a bucket whose minute's worth may be spent at once. */
  public static TokenBucket perMinute(int tokens) {
    return new TokenBucket(60 * SECOND_NANOS / tokens, tokens);
  }

  /** Spends {@code tokens} if one is left. The debt of a large cost is paid off by waiting. */
  public boolean trySpend(int tokens, long nowNanos) {
    if (nowNanos < nextTokenNanos()) {
      return false;
    }
    fullAtNanos = Math.max(fullAtNanos, nowNanos) + tokens * nanosPerToken;
    return true;
  }

  /** Returns from when {@link #trySpend} succeeds. */
  public long nextTokenNanos() {
    return fullAtNanos + nanosPerToken - burstNanos;
  }

  public boolean isFull(long nowNanos) {
    return fullAtNanos <= nowNanos;
  }
}
