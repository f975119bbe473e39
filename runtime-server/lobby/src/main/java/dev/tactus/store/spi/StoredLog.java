package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import java.util.List;

/**
 * Part of a room's log, up to its end.
 *
 * @param writes snapshots and changes without gaps, beginning with a snapshot
 * @param horizon that of the last write, even if that was nothing but a horizon
 */
public record StoredLog(List<RoomWrite> writes, int horizon) {
  /** Returns the sequence that the next snapshot or change takes. */
  public long nextSequence() {
    return writes.isEmpty() ? 0 : writes.get(writes.size() - 1).sequence() + 1;
  }
}
