package dev.tactus.simulator.internal;

import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayList;
import java.util.List;

/**
 * One room's log, which takes time to write, accepts only its newest owner, and can lose its end.
 */
final class SimStore {
  /** Every snapshot and change that it holds, oldest first. */
  final List<RoomWrite> log = new ArrayList<>();

  /** The same with what it lost, or dropped while it waited for a snapshot. */
  final List<RoomWrite> history = new ArrayList<>();

  int horizon;
  int writes;
  double latencyMillis = 2;

  private final Pipe disk;
  private final Scheduler time;
  private int epoch;
  private long nextSequence;
  private boolean needsSnapshot;

  SimStore(Scheduler time) {
    this.time = time;
    disk = new Pipe(time, () -> latencyMillis);
  }

  /** Returns the epoch of a new owner. What the old one has on its way will be refused. */
  int claim() {
    nextSequence = log.size();
    return ++epoch;
  }

  List<RoomWrite> newestSegment() {
    int start = log.size() - 1;
    while (log.get(start).kind() != RoomWrite.Kind.SNAPSHOT) {
      start--;
    }
    return log.subList(start, log.size());
  }

  void stallMillis(double millis) {
    disk.holdUntil(time.nowNanos() + Scheduler.nanos(millis));
  }

  /** Forgets up to {@code count} writes, and takes no more until it gets a snapshot. */
  void loseTail(int count) {
    log.subList(Math.max(Math.min(1, log.size()), log.size() - count), log.size()).clear();
    needsSnapshot = true;
  }

  boolean isWhole() {
    return !needsSnapshot;
  }

  void afterQueuedWrites(Runnable action) {
    disk.send(action);
  }

  void write(RoomWrite write, int writerEpoch, Runnable stored, Runnable refused) {
    disk.send(
        () -> {
          if (writerEpoch != epoch) {
            refused.run();
          } else if (keep(write)) {
            stored.run();
          }
        });
  }

  private boolean keep(RoomWrite write) {
    writes++;
    needsSnapshot &= write.kind() != RoomWrite.Kind.SNAPSHOT;
    horizon = write.horizon();
    if (write.kind() != RoomWrite.Kind.HORIZON) {
      if (write.sequence() != nextSequence++) {
        throw new Violation(
            "Write " + write.sequence() + " came for position " + (nextSequence - 1));
      }
      history.add(write);
      if (!needsSnapshot) {
        log.add(write);
      }
    }
    return !needsSnapshot;
  }
}
