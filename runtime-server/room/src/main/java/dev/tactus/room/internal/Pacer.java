package dev.tactus.room.internal;

import dev.tactus.core.internal.wire.ServerMessage;
import dev.tactus.engine.internal.Header;

/** Decides when ticks are sealed, and stops the clock when the room must wait. */
final class Pacer {
  /** Bounds one turn on the thread, so that a room that is behind lets the others run. */
  private static final int MAX_TICKS_AT_ONCE = 8;

  private static final long MAX_BEHIND_NANOS = 2_000_000_000L;
  private static final long MAX_STORE_LAG_NANOS = 1_000_000_000L;
  private static final long GATHERING_NANOS = 1_000_000_000L;

  private enum Mode {
    RUNNING,
    /** The store is slow or away. */
    STALLED,
    /** The room was recovered, and its players are on their way back. */
    GATHERING
  }

  private final Room<?, ?> room;
  private Mode mode = Mode.RUNNING;
  private long gatherUntilNanos;
  private int openTick;

  Pacer(Room<?, ?> room, long nowNanos) {
    this.room = room;
    openTick = room.state().tick() + 1;
    room.clock.startAt(openTick, nowNanos);
  }

  /** Returns the first tick that can still take events. */
  int openTick() {
    return openTick;
  }

  boolean isPaused() {
    return mode != Mode.RUNNING;
  }

  /** Holds the clock, so that nobody loses a match while no player could reach it. */
  void gather(long nowNanos) {
    mode = Mode.GATHERING;
    gatherUntilNanos = nowNanos + room.spec.settings().graceMillis() * 1_000_000L;
  }

  void arrived(Connection connection, long nowNanos) {
    if (mode == Mode.GATHERING) {
      long waitNanos = room.roster.isEveryoneBack(room.state()) ? 0 : GATHERING_NANOS;
      gatherUntilNanos = Math.min(gatherUntilNanos, nowNanos + waitNanos);
    } else if (mode == Mode.STALLED) {
      connection.send(stalled());
    }
  }

  /** Lets go of the ticks that passed in sleep, so that new work does not land in the past. */
  void skipIdleTicks(long nowNanos) {
    if (mode == Mode.RUNNING && nowNanos >= room.clock.dueNanos(openTick)) {
      openTick = Math.min(nextTick(), room.clock.lastDueTick(nowNanos) + 1);
    }
  }

  long deadlineNanos() {
    if (mode != Mode.RUNNING) {
      return mode == Mode.GATHERING ? gatherUntilNanos : Room.NO_DEADLINE;
    }
    int next = nextTick();
    return Math.min(
        next == Header.NEVER ? Room.NO_DEADLINE : room.clock.dueNanos(next), stallNanos());
  }

  void advance(long nowNanos) {
    if (mode == Mode.GATHERING && nowNanos >= gatherUntilNanos) {
      resume(nowNanos);
    }
    if (mode == Mode.RUNNING && nowNanos >= stallNanos()) {
      skipIdleTicks(nowNanos);
      mode = Mode.STALLED;
      room.audience.announce(stalled());
      room.host.changed();
    }
    for (int sealed = 0; sealed < MAX_TICKS_AT_ONCE && !isPaused() && room.canSeal(); sealed++) {
      int next = nextTick();
      long lateNanos = nowNanos - room.clock.dueNanos(next);
      if (next == Header.NEVER || lateNanos < 0) {
        return;
      }
      openTick = next;
      if (lateNanos > MAX_BEHIND_NANOS) {
        // The process was frozen or overloaded. Racing through those ticks would play the match
        // without its players.
        resume(nowNanos);
        return;
      }
      sealOpenTick(nowNanos);
      room.host.sealed(lateNanos);
    }
  }

  void sealOpenTick(long nowNanos) {
    room.seal(openTick++, nowNanos);
  }

  void stored(long nowNanos) {
    if (mode == Mode.STALLED && room.journal.isAllStored()) {
      resume(nowNanos);
    }
  }

  private int nextTick() {
    return Math.max(openTick, room.sealer.nextTick());
  }

  private long stallNanos() {
    return room.journal.isAllStored()
        ? Room.NO_DEADLINE
        : room.journal.waitingSinceNanos() + MAX_STORE_LAG_NANOS;
  }

  private void resume(long nowNanos) {
    mode = Mode.RUNNING;
    room.clock.startAt(openTick, nowNanos);
    room.audience.announce(new ServerMessage.Resumed());
    room.host.changed();
  }

  private static ServerMessage stalled() {
    return new ServerMessage.Paused("The server is waiting for its storage.");
  }
}
