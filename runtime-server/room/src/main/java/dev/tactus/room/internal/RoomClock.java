package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.spi.RoomDriver;

/**
 * Maps the host's time to ticks, and stands still while nobody can play. Seats and idleness are
 * timed in ticks, so they stand still with it.
 *
 * <p>Rooms with the same rate and phase tick at the same instants, so a host wakes once for all of
 * them and a store commits them together.
 */
final class RoomClock {
  /** Over two years at 30 ticks a second, and far enough from overflow for rules to add to it. */
  static final int LAST_TICK = 2_100_000_000;

  private static final long MAX_BEHIND_NANOS = 2_000_000_000L;

  /** How long the first player who is back waits for the others. */
  private static final long GATHERING_NANOS = 1_000_000_000L;

  private final long tickNanos;
  private final long phaseNanos;
  private long originNanos;
  private int openTick;
  private boolean stalled;
  private boolean held;
  private long holdEndsNanos;

  RoomClock(int ticksPerSecond, double phase, int openTick, long nowNanos) {
    tickNanos = 1_000_000_000L / ticksPerSecond;
    phaseNanos = (long) (phase * tickNanos);
    this.openTick = openTick;
    restart(nowNanos);
  }

  /** Returns the first tick that can still take events. */
  int openTick() {
    return openTick;
  }

  int takeTick() {
    return openTick++;
  }

  boolean isRunning() {
    return !stalled && !held;
  }

  /** Returns whether it waits for the store. */
  boolean isStalled() {
    return stalled;
  }

  /** Returns whether it waits for the players of a room that was loaded. */
  boolean isHeld() {
    return held;
  }

  /** Returns what clients must know of it. */
  ServerMessage status() {
    return isRunning()
        ? new ServerMessage.Resumed()
        : new ServerMessage.Paused(
            stalled ? Closed.STORE_AWAY.detail() : "The room is waiting for its players.");
  }

  /** Returns how long ago {@code tick} fell due, which is negative until it does. */
  long lateNanos(int tick, long nowNanos) {
    return tick == Header.NEVER ? -1 : nowNanos - dueNanos(tick);
  }

  long deadlineNanos(int nextTick) {
    if (held) {
      return holdEndsNanos;
    }
    return stalled || nextTick == Header.NEVER ? RoomDriver.NO_DEADLINE : dueNanos(nextTick);
  }

  long roomMicros(long nowNanos) {
    return (nowNanos - originNanos) / 1_000;
  }

  /** Returns whether {@code tick} is one of the every {@code nth} that all rooms agree on. */
  boolean isOnBeat(int tick, int nth) {
    return dueNanos(tick) / tickNanos % nth == 0;
  }

  /** Lets go of the ticks that passed in sleep, so that new work does not land in the past. */
  void skipIdleTicks(int nextTick, long nowNanos) {
    long lastDue = Math.min(LAST_TICK, Math.floorDiv(nowNanos - originNanos, tickNanos));
    openTick = (int) Math.min(nextTick, lastDue + 1);
  }

  /**
   * Drops the lag of an overloaded host, and returns whether there was that much. Racing through
   * those ticks would play the match without its players.
   */
  boolean skipIfFarBehind(int nextTick, long nowNanos) {
    boolean behind = isRunning() && lateNanos(nextTick, nowNanos) > MAX_BEHIND_NANOS;
    if (behind) {
      openTick = nextTick;
      restart(nowNanos);
    }
    return behind;
  }

  /** Takes time out of the room's, and returns whether its clients must set their clocks again. */
  boolean excuse(long lostNanos) {
    originNanos += lostNanos / tickNanos * tickNanos;
    holdEndsNanos += lostNanos;
    return isRunning();
  }

  void stall() {
    stalled = true;
  }

  void endStall(long nowNanos) {
    stalled = false;
    restart(nowNanos);
  }

  /** Stands still for as long as a client might yet be dialling. */
  void holdForPlayers(long nowNanos) {
    held = true;
    holdEndsNanos = nowNanos + Protocol.RESUME_PATIENCE_MILLIS * 1_000_000L;
  }

  /** Goes on from {@code tick}, as after a time out of memory. */
  void jumpTo(int tick, long nowNanos) {
    openTick = Math.max(openTick, Math.min(tick, LAST_TICK));
    restart(nowNanos);
  }

  void endHoldSoon(boolean everyoneIsBack, long nowNanos) {
    holdEndsNanos = Math.min(holdEndsNanos, nowNanos + (everyoneIsBack ? 0 : GATHERING_NANOS));
  }

  boolean endHoldIfDue(long nowNanos) {
    boolean due = held && nowNanos >= holdEndsNanos;
    if (due) {
      held = false;
      restart(nowNanos);
    }
    return due;
  }

  private long dueNanos(int tick) {
    return originNanos + tick * tickNanos;
  }

  private void restart(long nowNanos) {
    originNanos =
        (Math.floorDiv(nowNanos - phaseNanos, tickNanos) + 1 - openTick) * tickNanos + phaseNanos;
  }
}
