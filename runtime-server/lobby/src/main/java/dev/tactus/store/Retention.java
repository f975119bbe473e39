package dev.tactus.store;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How much history a store keeps. History is what no open room needs in order to recover: closed
 * rooms, and all before an open room's last snapshot. Past {@code maxBytes}, or when space is
 * short, the address that holds most loses its oldest.
 */
public record Retention(Duration maxAge, long maxBytes) {
  /** For SQLite: 7 days or 4 GiB. */
  public static final Retention ON_DISK = new Retention(Duration.ofDays(7), 4L << 30);

  /** For Redis: 7 days or 256 MiB. */
  public static final Retention IN_REDIS = new Retention(Duration.ofDays(7), 256L << 20);

  /** For the heap: a day, or 32 MiB, or an eighth of the heap if that is less. */
  public static final Retention IN_MEMORY =
      new Retention(Duration.ofDays(1), Math.min(32L << 20, Runtime.getRuntime().maxMemory() / 8));

  /** Refuses negative limits. */
  public Retention {
    if (maxAge.isNegative() || maxBytes < 0) {
      throw new IllegalArgumentException(
          "Retention cannot be negative: " + maxAge + ", " + maxBytes + " bytes");
    }
    // A thousand years stand for more, which could not be counted in milliseconds.
    maxAge = Collections.min(List.of(maxAge, Duration.ofDays(365_000)));
  }
}
