package dev.tactus.store;

import java.time.Duration;

/**
 * How much history a store keeps. History is what no open room needs in order to recover: closed
 * rooms, and all before an open room's last snapshot. The oldest goes first.
 */
public record Retention(Duration maxAge, long maxBytes) {
  /** For SQLite: 7 days or 4 GiB. */
  public static final Retention ON_DISK = new Retention(Duration.ofDays(7), 4L << 30);

  /** For Redis: 7 days or 256 MiB. */
  public static final Retention IN_REDIS = new Retention(Duration.ofDays(7), 256L << 20);

  /** Refuses negative limits. */
  public Retention {
    if (maxAge.isNegative() || maxBytes < 0) {
      throw new IllegalArgumentException(
          "Retention cannot be negative: " + maxAge + ", " + maxBytes + " bytes");
    }
  }
}
