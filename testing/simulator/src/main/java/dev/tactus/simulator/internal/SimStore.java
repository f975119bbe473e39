package dev.tactus.simulator.internal;

import dev.tactus.room.internal.log.RoomWrite;
import java.util.ArrayList;
import java.util.List;

/** One room's log, which takes time to write and accepts only its newest owner. */
final class SimStore {
  /** Every snapshot and change, oldest first. */
  final List<RoomWrite> log = new ArrayList<>();

  int horizon;
  int writes;
  double latencyMillis = 2;

  private final Pipe disk;
  private final Scheduler time;
  private int epoch;
  private int segmentStart;

  SimStore(Scheduler time) {
    this.time = time;
    disk = new Pipe(time, () -> latencyMillis);
  }

  /** Returns the epoch of a new owner. What the old one has on its way will be refused. */
  int claim() {
    return ++epoch;
  }

  List<RoomWrite> newestSegment() {
    return log.subList(segmentStart, log.size());
  }

  void stallMillis(double millis) {
    disk.holdUntil(time.nowNanos() + Scheduler.nanos(millis));
  }

  void write(RoomWrite write, int writerEpoch, Runnable stored, Runnable refused) {
    disk.send(
        () -> {
          if (writerEpoch == epoch) {
            keep(write);
            stored.run();
          } else {
            refused.run();
          }
        });
  }

  private void keep(RoomWrite write) {
    writes++;
    horizon = write.horizon();
    if (write.kind() == RoomWrite.Kind.HORIZON) {
      return;
    }
    if (write.sequence() != log.size()) {
      throw new Violation("Write " + write.sequence() + " came for position " + log.size());
    }
    if (write.kind() == RoomWrite.Kind.SNAPSHOT) {
      segmentStart = log.size();
    }
    log.add(write);
  }
}
