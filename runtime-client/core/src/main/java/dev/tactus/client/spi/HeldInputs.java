package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.client.Refusal;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.spi.ContinuousKinds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the latest value of each continuous input, and passes it on once a tick if it has changed.
 * Times are arrival times, in ticks.
 */
final class HeldInputs<S extends GameState, I> implements ClientListener<S> {
  /** A value waits for a newer one until this far into its tick. The rest allows a late timer. */
  private static final double SEND_AT = 0.6;

  /** Where values go. */
  interface Sink {
    /** Submits an input with no ticket, and returns false if there is no room for it now. */
    boolean offer(@Nullable PlayerId sender, byte[] payload);
  }

  private static final class Slot {
    final @Nullable PlayerId sender;
    final int kind;
    byte[] latest = {};

    /** Null if the rules may not have it. */
    byte @Nullable [] sent;

    boolean waiting;
    int dueTick;
    int sentTick = Integer.MIN_VALUE;

    Slot(@Nullable PlayerId sender, int kind) {
      this.sender = sender;
      this.kind = kind;
    }
  }

  private final ContinuousKinds kinds;
  private final boolean takenWhileWaiting;
  private final Sink sink;
  private final List<Slot> slots = new ArrayList<>();
  private @Nullable S confirmed;
  private Phase phase = Phase.FINISHED;

  HeldInputs(Game<S, I> game, ContinuousKinds kinds, Sink sink) {
    this.kinds = kinds;
    this.sink = sink;
    takenWhileWaiting = game.readiness() != null;
  }

  /** Takes {@code input}, or returns false if it is not continuous. */
  boolean hold(@Nullable PlayerId sender, I input, byte[] payload, double time) {
    int kind = kinds.kindOf(input);
    if (kind < 0) {
      return false;
    }
    Slot slot = slotOf(sender, kind);
    if (!slot.waiting) {
      slot.dueTick = slot.sentTick == (int) time ? (int) time + 1 : (int) time;
    }
    slot.latest = payload;
    slot.waiting = !Arrays.equals(payload, slot.sent);
    return true;
  }

  /** Passes on the values that are due or, if another submission is to follow them, all. */
  void release(double time, boolean all) {
    for (int at = 0; at < slots.size(); at++) {
      Slot slot = slots.get(at);
      if (isWaiting(slot) && (all || ticksUntilDue(slot, time) <= 0)) {
        slot.dueTick = (int) time + 1;
        if (sink.offer(slot.sender, slot.latest)) {
          slot.waiting = false;
          slot.sent = slot.latest;
          slot.sentTick = (int) time;
        }
      }
    }
  }

  /** Returns how long it is until {@link #release} has work; infinity if nothing waits. */
  double ticksUntilDue(double time) {
    double soonest = Double.POSITIVE_INFINITY;
    for (int at = 0; at < slots.size(); at++) {
      double ticks = ticksUntilDue(slots.get(at), time);
      soonest = isWaiting(slots.get(at)) && ticks < soonest ? Math.max(0, ticks) : soonest;
    }
    return soonest;
  }

  /** Returns how many values are about to be sent. */
  int waiting() {
    int count = 0;
    for (int at = 0; at < slots.size(); at++) {
      count += isWaiting(slots.get(at)) ? 1 : 0;
    }
    return count;
  }

  /** Rules let go of a stick when its player is away, and a new match has never heard of it. */
  @Override
  @SuppressWarnings("ReferenceEquality") // Each snapshot is a new object.
  public void onConfirmed(S state) {
    if (state != confirmed || state.phase() != phase) {
      confirmed = state;
      phase = state.phase();
      slots.removeIf(slot -> slot.sender != null && state.player(slot.sender) == null);
      for (Slot slot : slots) {
        slot.sent = null;
        slot.waiting = true;
      }
    }
  }

  /** A value that was refused is not in force, so sending it again is a change. */
  @Override
  public void onRefused(Refusal refusal) {
    if (refusal.ticket() == Pending.NO_TICKET) {
      slots.forEach(slot -> slot.sent = null);
    }
  }

  private boolean isWaiting(Slot slot) {
    return slot.waiting
        && (phase == Phase.RUNNING || (phase == Phase.WAITING && takenWhileWaiting));
  }

  private static double ticksUntilDue(Slot slot, double time) {
    double ticks = slot.dueTick + SEND_AT - time;
    // No value waits this long, unless the room's clock has been set back.
    return ticks > 1 + SEND_AT ? 0 : ticks;
  }

  private Slot slotOf(@Nullable PlayerId sender, int kind) {
    for (Slot slot : slots) {
      if (slot.kind == kind && Objects.equals(slot.sender, sender)) {
        return slot;
      }
    }
    var added = new Slot(sender, kind);
    slots.add(added);
    return added;
  }
}
