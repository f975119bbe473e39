package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One room's share of a commit.
 *
 * @param writes in order, horizons included
 * @param listing null to leave it as it is
 * @param account who is charged for the room's history, or null to leave that as it is
 * @param entries changes to the index, in order
 * @param rest makes a room dormant as it is released
 */
public record Batch(
    long roomId,
    long epoch,
    List<RoomWrite> writes,
    @Nullable String listing,
    @Nullable Integer account,
    Then then,
    List<IndexEntry> entries,
    @Nullable Rest rest) {
  /** Makes a batch of nothing but writes. */
  public Batch(long roomId, long epoch, List<RoomWrite> writes, Then then) {
    this(roomId, epoch, writes, null, null, then, List.of(), null);
  }

  /** What becomes of the lease after the writes. */
  public enum Then {
    HOLD,
    RELEASE,
    CLOSE
  }

  /** Returns a batch that only gives a room up. */
  public static Batch release(long roomId, long epoch) {
    return new Batch(roomId, epoch, List.of(), Then.RELEASE);
  }

  /** Returns whether a room that was dormant no longer is, unless {@link #rest} begins again. */
  public boolean endsRest() {
    return !writes.isEmpty() || then == Then.CLOSE;
  }

  /** Returns the {@link #runs} of all but the horizons. */
  public List<List<RoomWrite>> runsWithoutHorizons() {
    var placed = new ArrayList<>(writes);
    placed.removeIf(write -> write.kind() == RoomWrite.Kind.HORIZON);
    return runs(placed);
  }

  /** Returns the writes in runs, cut so that a snapshot is always the first of its run. */
  public static List<List<RoomWrite>> runs(List<RoomWrite> writes) {
    if (writes.size() <= 1) {
      return writes.isEmpty() ? List.of() : List.of(writes);
    }
    var runs = new ArrayList<List<RoomWrite>>();
    int start = 0;
    for (int end = 1; end <= writes.size(); end++) {
      if (end == writes.size() || writes.get(end).kind() == RoomWrite.Kind.SNAPSHOT) {
        runs.add(writes.subList(start, end));
        start = end;
      }
    }
    return runs;
  }
}
