package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.ClientMessage;
import dev.tactus.core.internal.wire.ServerMessage;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.MalformedData;
import org.jspecify.annotations.Nullable;

/** Lets clients in, and reads what they send. */
final class Reception<S extends GameState, I> {
  private static final long MAX_LATE_MICROS = 1_000_000;

  private final Room<S, I> room;
  private final DesyncInspector<S> inspector;

  Reception(Room<S, I> room) {
    this.room = room;
    inspector = new DesyncInspector<>(room);
  }

  /** Gives {@code connection} a seat or a place to watch, or returns why not. */
  @Nullable Closed admit(Connection connection, Entrant entrant) {
    if (entrant.spectator()) {
      return room.audience.spectators() < room.spec.settings().maxSpectators()
          ? null
          : new Closed(CloseReason.FULL, "The room has all the spectators that it can take.");
    }
    Seat seat = room.roster.seatOf(entrant);
    if (seat == null) {
      Closed refusal = room.roster.refusal(entrant);
      if (refusal != null) {
        return refusal;
      }
      seat = room.roster.add(entrant, /* bot= */ false);
    } else if (seat.connection != null) {
      room.dismiss(
          seat.connection, new Closed(CloseReason.REPLACED, "Your seat was resumed elsewhere."));
    }
    room.submissions.discard(seat);
    room.roster.changed = true;
    seat.connection = connection;
    connection.seat = seat;
    return null;
  }

  void receive(Connection from, byte[] bytes, long nowNanos) {
    try {
      ClientMessage message = ClientMessage.read(bytes);
      if (message instanceof ClientMessage.Submit submit) {
        submit(from, submit, nowNanos);
      } else if (from.chatter.trySpend(1, nowNanos)) {
        handle(from, message, nowNanos);
      } else {
        room.dismiss(from, new Closed(CloseReason.LIMIT, "Too many messages a second."));
      }
    } catch (RuntimeException thrown) {
      // Not only MalformedData: the constructor of a game's record may throw anything.
      String detail = thrown instanceof MalformedData ? ": " + thrown.getMessage() + "." : ".";
      room.dismiss(from, new Closed(CloseReason.MALFORMED, "A message was malformed" + detail));
    }
  }

  private void submit(Connection from, ClientMessage.Submit submit, long nowNanos) {
    if (from.seat == null || !from.live) {
      throw new MalformedData("Only a player who has been welcomed can send inputs");
    }
    room.submissions.accept(from.seat, submit, room.pacer.openTick());
    if (submit.tick() > 0 && submit.tick() < room.pacer.openTick()) {
      long arrivalNanos = nowNanos - from.heldNanos() / 2;
      long lateMicros = (arrivalNanos - room.clock.dueNanos(submit.tick())) / 1_000;
      from.lateMicros = (int) Math.min(MAX_LATE_MICROS, Math.max(from.lateMicros, lateMicros));
    }
  }

  private void handle(Connection from, ClientMessage message, long nowNanos) {
    if (message instanceof ClientMessage.Ping ping) {
      if (from.seat != null) {
        from.seat.forgetRefusalsThrough(ping.settledThrough());
      }
      from.roundTripMillis = ping.roundTripMillis();
      room.host.measured(ping.roundTripMillis(), ping.rollbacks());
      int heldMicros = (int) Math.min(MAX_LATE_MICROS, from.heldNanos() / 1_000);
      from.send(
          new ServerMessage.Pong(room.clock.roomMicros(nowNanos), heldMicros, from.lateMicros));
      from.lateMicros = 0;
    } else if (message instanceof ClientMessage.Desync desync) {
      if (!room.audience.isArriving(from)) {
        room.audience.resynchronize(from);
        inspector.claim(from, desync, nowNanos);
      }
    } else if (message instanceof ClientMessage.Evidence evidence) {
      inspector.evidence(from, evidence.part());
    } else if (message instanceof ClientMessage.Leave) {
      if (from.seat != null) {
        room.roster.remove(from.seat);
      }
      room.dismiss(from, new Closed(CloseReason.LEFT, "You left."));
    } else {
      throw new MalformedData("A connection says hello only once");
    }
  }
}
