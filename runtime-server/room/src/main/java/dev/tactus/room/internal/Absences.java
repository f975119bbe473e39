package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.spi.RoomSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows from players being away: who is host, and when a seat goes. */
final class Absences {
  /** Longer than a reload or a slip of the Back button takes. */
  private static final int HOST_ABSENCE_MILLIS = 15_000;

  /** Time for a client that was cut off before its welcome to dial again. */
  private static final int UNTAKEN_SEAT_MILLIS = 5_000;

  private static final int MAX_ABSENCES_SHOWN = 16;

  private final RoomSpec<?, ?> spec;
  private final Collection<Seat> seats;

  /** Follows {@code seats}, which are in the order in which they were taken. */
  Absences(RoomSpec<?, ?> spec, Collection<Seat> seats) {
    this.spec = spec;
    this.seats = seats;
  }

  /** Returns whether everyone whom {@code state} counts as present has a connection. */
  boolean isEveryoneBack(GameState state) {
    for (Seat seat : seats) {
      Player player = seat.isAway() ? state.player(seat.id) : null;
      if (player != null && !player.away()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the person who has held a seat longest, passing over those who are long away. */
  @Nullable PlayerId host(int tick) {
    PlayerId first = null;
    for (Seat seat : seats) {
      if (!seat.bot && !seat.leaving && !seat.isCompanion()) {
        if (!seat.isAway() || tick < handOverTick(seat)) {
          return seat.id;
        }
        first = first == null ? seat.id : first;
      }
    }
    return first;
  }

  Attendance attendance(int tick) {
    List<Attendance.Absence> absences = new ArrayList<>();
    for (Seat seat : seats) {
      if (seat.isAway() && absences.size() < MAX_ABSENCES_SHOWN) {
        absences.add(new Attendance.Absence(seat.id, expiryTick(seat)));
      }
    }
    return new Attendance(host(tick), absences);
  }

  /** Returns whether a seat is about to go. */
  boolean isAnyoneLeaving() {
    for (Seat seat : seats) {
      if (seat.leaving) {
        return true;
      }
    }
    return false;
  }

  /** Returns the first tick after {@code tick} in which an absence matters. */
  int nextAbsenceTick(int tick) {
    int next = Header.NEVER;
    // With nobody to hand over to, the room can rest.
    boolean anyoneIsHere = false;
    for (Seat seat : seats) {
      anyoneIsHere |= !seat.isAway();
    }
    for (Seat seat : seats) {
      if (seat.isAway() && !seat.leaving) {
        int handOverTick = anyoneIsHere ? handOverTick(seat) : tick;
        next =
            Math.min(next, Math.min(expiryTick(seat), handOverTick > tick ? handOverTick : next));
      }
    }
    return next;
  }

  private int handOverTick(Seat seat) {
    return spec.tickAfter(seat.holder.awaySinceTick, HOST_ABSENCE_MILLIS);
  }

  int expiryTick(Seat seat) {
    long graceMillis = spec.hosted().graceMillis(spec.settings());
    return spec.tickAfter(
        seat.holder.awaySinceTick,
        seat.holder.taken ? graceMillis : Math.min(graceMillis, UNTAKEN_SEAT_MILLIS));
  }
}
