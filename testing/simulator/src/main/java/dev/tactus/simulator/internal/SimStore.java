package dev.tactus.simulator.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomWrite;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * One room's log, which takes time to write, accepts only its newest owner, and can lose its end.
 */
final class SimStore {
  /** Every snapshot and change that it holds, oldest first. */
  final List<RoomWrite> log = new ArrayList<>();

  /** The same with what it lost, or dropped while it waited for a snapshot. */
  final List<RoomWrite> history = new ArrayList<>();

  /** Every event of the server's own that it was given, encoded. */
  private final Set<ByteBuffer> serverEvents = new HashSet<>();

  int horizon;
  int writes;
  double latencyMillis = 2;

  private final Pipe disk;
  private final Scheduler time;
  private final Function<byte[], List<ByteBuffer>> serverEventsIn;
  private int epoch;
  private long nextSequence;
  private boolean needsSnapshot;

  SimStore(Scheduler time, Game<?, ?> game) {
    serverEventsIn = frame -> serverEventsIn(new FrameCodec<>(game), frame);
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

  /** Returns whether {@code frame} shows nothing of the server's own that was never stored. */
  boolean covers(byte[] frame) {
    return serverEvents.containsAll(serverEventsIn.apply(frame));
  }

  private static <I> List<ByteBuffer> serverEventsIn(FrameCodec<I> frames, byte[] frame) {
    List<ByteBuffer> encoded = new ArrayList<>();
    for (TickEvent<I> event : frames.read(new ByteReader(frame), 0).events()) {
      if (!(event instanceof TickEvent.FromPlayer)) {
        var out = new ByteWriter();
        frames.write(out, new TickFrame<>(1, List.of(event), false, 0), 0);
        encoded.add(ByteBuffer.wrap(out.toByteArray()));
      }
    }
    return encoded;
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
      if (write.kind() == RoomWrite.Kind.CHANGES) {
        serverEvents.addAll(serverEventsIn.apply(Changes.fromBytes(write.bytes()).frame()));
      }
      if (!needsSnapshot) {
        log.add(write);
      }
    }
    return !needsSnapshot;
  }
}
