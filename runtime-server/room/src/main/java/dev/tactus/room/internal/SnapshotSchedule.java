package dev.tactus.room.internal;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.SealedTick;

/**
 * Says when a room writes a snapshot: now and then while it plays, and whenever it comes to rest. A
 * snapshot opens under any rules, so a room that rests survives a crash followed by a deploy.
 */
final class SnapshotSchedule {
  private static final int INTERVAL_SECONDS = 30;

  /** Each time this much is added to a state, its snapshots come one interval further apart. */
  private static final int BYTES_PER_INTERVAL = 256 * 1024;

  private static final int MAX_INTERVALS = 10;

  /** A shorter sleep is a game's way of pacing itself. */
  private static final int MIN_REST_SECONDS = 2;

  /** Rules that rest after every input would otherwise write their whole state as often. */
  private static final int REST_BYTES_PER_SECOND = 4 * 1024;

  private static final int REST_BURST_SECONDS = 30;

  private final int ticksPerSecond;
  private final TokenBucket restBytes =
      TokenBucket.perSecond(REST_BYTES_PER_SECOND, REST_BURST_SECONDS);
  private int ticksLeft;
  private boolean restsUnsaved;

  SnapshotSchedule(int ticksPerSecond) {
    this.ticksPerSecond = ticksPerSecond;
  }

  void sealed(SealedTick<?> tick) {
    if (tick.changed()) {
      // The replay of a match begins at a snapshot.
      ticksLeft = tick.restarts() ? 0 : ticksLeft - 1;
      restsUnsaved = tick.nextUpdateTick() - tick.tick() > MIN_REST_SECONDS * ticksPerSecond;
    }
  }

  void ask() {
    ticksLeft = 0;
  }

  long dueNanos() {
    if (ticksLeft <= 0) {
      return Long.MIN_VALUE;
    }
    return restsUnsaved ? restBytes.nextTokenNanos() : RoomDriver.NO_DEADLINE;
  }

  void written(int bytes, long nowNanos) {
    int seconds = INTERVAL_SECONDS * Math.min(MAX_INTERVALS, 1 + bytes / BYTES_PER_INTERVAL);
    if (ticksLeft > 0) {
      restBytes.trySpend(Math.min(bytes, seconds * REST_BYTES_PER_SECOND), nowNanos);
    }
    ticksLeft = seconds * ticksPerSecond;
    restsUnsaved = false;
  }
}
