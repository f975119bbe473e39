package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.room.spi.RoomDriver;
import java.util.Queue;
import java.util.function.IntSupplier;

/** Stops a room's clock while nobody can play, starts it again, and tells the clients. */
final class Pauses {
  private final RoomClock clock;
  private final Seats<?, ?> seats;
  private final Output output;
  private final Queue<Outgoing> outgoing;

  Pauses(RoomClock clock, Seats<?, ?> seats, Output output, Queue<Outgoing> outgoing) {
    this.clock = clock;
    this.seats = seats;
    this.output = output;
    this.outgoing = outgoing;
  }

  /** In {@code lostNanos} the room's thread did not run. */
  void excuse(long lostNanos) {
    if (lostNanos > 0 && clock.excuse(lostNanos)) {
      announceClock();
    }
  }

  void arrived(Visitor visitor, GameState state, long nowNanos) {
    if (clock.isHeld() && visitor.seat != null) {
      clock.endHoldSoon(seats.roster.absences.isEveryoneBack(state), nowNanos);
    }
    if (clock.isStalled() || (clock.isHeld() && visitor.seat == null)) {
      outgoing.add(Outgoing.Send.of(visitor, clock.status()));
    }
  }

  void stored(long nowNanos) {
    if (clock.isStalled() && output.isAllStored()) {
      clock.endStall(nowNanos);
      announceClock();
    }
  }

  void sealed(long nowNanos) {
    if (clock.isHeld() && !seats.hasPeople()) {
      clock.endHoldSoon(/* everyoneIsBack= */ true, nowNanos);
    }
  }

  /** Returns when a slow store next calls for {@link #advance}. */
  long deadlineNanos() {
    if (!clock.isStalled()) {
      return output.stallNanos();
    }
    return seats.unwelcomed().isEmpty() ? RoomDriver.NO_DEADLINE : output.outageNanos();
  }

  /** Stops or starts the clock, and sends away those whom the store has kept waiting too long. */
  void advance(IntSupplier nextTick, long nowNanos) {
    if (!clock.isStalled() && nowNanos >= output.stallNanos()) {
      clock.stall();
      output.flush(nowNanos);
      announceClock();
    }
    if (nowNanos >= output.outageNanos()) {
      for (Visitor visitor : seats.unwelcomed()) {
        seats.disconnect(visitor.connection, clock.openTick());
        seats.turnAway(visitor.connection, visitor.seat, Closed.STORE_AWAY);
      }
    }
    if (clock.endHoldIfDue(nowNanos) || clock.skipIfFarBehind(nextTick.getAsInt(), nowNanos)) {
      announceClock();
    }
  }

  private void announceClock() {
    ServerMessage status = clock.status();
    seats.visitors().forEach(visitor -> outgoing.add(Outgoing.Send.of(visitor, status)));
    outgoing.add(Outgoing.Report.CHANGED);
  }
}
