package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Reservation;
import dev.tactus.room.spi.log.SeatImage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one sealed tick does to the seats: what must be stored, and whom to tell afterwards. */
final class SeatChanges {
  record Reply(Visitor to, ServerMessage message) {}

  /** The seats that must be stored. */
  final List<SeatImage> images = new ArrayList<>(0);

  final List<String> barred = new ArrayList<>(0);
  final List<Reply> outcomes = new ArrayList<>(0);
  final List<Reply> messages = new ArrayList<>(0);
  final List<Outgoing.End> dismissals = new ArrayList<>(0);

  /** Null if it is as it was. */
  @Nullable Attendance attendance;

  /** Null if they are as they were. */
  final @Nullable List<Reservation> reservations;

  /** Changes {@code roster} as {@code tick} says, except that nobody leaves it yet. */
  SeatChanges(SealedTick<?> tick, Roster roster, Bots<?, ?> bots, boolean anyUnsaved) {
    Set<Seat> changed = new LinkedHashSet<>();
    for (Seat seat : anyUnsaved ? roster.seats() : List.<Seat>of()) {
      if (seat.unsaved) {
        seat.unsaved = false;
        changed.add(seat);
      }
    }
    tick.reserved().forEach(roster::reserve);
    reservations = roster.takeChangedReservations();
    for (TickEvent<?> event : tick.frame().events()) {
      if (event instanceof TickEvent.Restart) {
        roster.seats().forEach(seat -> seat.messages.clear());
        bots.startAfresh(roster.seats());
      } else if (event instanceof TickEvent.FromServer<?> issued
          && issued.event() instanceof RoomEvent.Joined joined) {
        changed.add(seatOf(joined, tick.companions().get(joined.player()), roster, bots));
      }
    }
    for (SealedTick.Answer answer : tick.answers()) {
      note(answer, Objects.requireNonNull(roster.seat(answer.player())));
    }
    for (SealedTick.Told told : tick.messages()) {
      Seat seat = roster.seat(told.player());
      if (seat != null) {
        seat.rememberMessage(told.type(), told.encoded());
        bots.tell(seat, told.encoded());
        changed.add(seat);
        reply(messages, seat, new ServerMessage.Private(told.encoded()));
      }
    }
    for (SealedTick.Expulsion expulsion : tick.dismissals()) {
      Seat seat = roster.seat(expulsion.player());
      if (seat != null
          && !seat.bot
          && !seat.isCompanion()
          && expulsion.why().reason() == CloseReason.KICKED) {
        barred.addAll(roster.bans.bar(seat));
      }
      if (seat != null && seat.visitor != null) {
        dismissals.add(new Outgoing.End(seat.visitor.connection, expulsion.why()));
      }
    }
    changed.forEach(seat -> images.add(seat.image()));
  }

  /** A player whom the roster does not know is a companion or a bot that the tick seated. */
  private Seat seatOf(
      RoomEvent.Joined joined, @Nullable PlayerId holder, Roster roster, Bots<?, ?> bots) {
    Seat seat = roster.seat(joined.player());
    if (seat == null && holder != null) {
      seat =
          roster.seatCompanion(
              joined.player(), joined.name(), Objects.requireNonNull(roster.seat(holder)));
      reply(outcomes, seat, new ServerMessage.Companion(seat.id));
    } else if (seat == null) {
      var entrant = new Entrant(joined.name(), "", null, false, false);
      seat = roster.add(joined.player(), joined.name(), entrant, /* bot= */ true);
      bots.play(seat);
    }
    return seat;
  }

  private void note(SealedTick.Answer answer, Seat seat) {
    seat.handledThrough = answer.outcome().number();
    if (!answer.outcome().refusal().isEmpty()) {
      seat.rememberRefusal(answer.outcome());
    }
    if (!answer.inFrame()) {
      reply(outcomes, seat, answer.outcome());
    }
  }

  private static void reply(List<Reply> replies, Seat seat, ServerMessage message) {
    Visitor visitor = seat.holder.visitor;
    if (visitor != null) {
      replies.add(new Reply(visitor, message));
    }
  }
}
