package dev.tactus.store.internal;

import dev.tactus.room.internal.log.RoomWrite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One room's share of a commit.
 *
 * @param writes in order, horizons included
 * @param listing null to leave it as it is
 */
public record Batch(
    long roomId, long epoch, List<RoomWrite> writes, @Nullable String listing, Then then) {
  /** What becomes of the lease after the writes. */
  public enum Then {
    HOLD,
    RELEASE,
    CLOSE
  }
}
