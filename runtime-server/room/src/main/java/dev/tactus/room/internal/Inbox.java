package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.codec.MalformedData;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads what clients send: it queues submissions, answers pings, and holds both to their limits.
 */
final class Inbox {
  private static final long MAX_LATE_MICROS = 1_000_000;

  private final Submissions submissions;
  private final Queue<Outgoing> outgoing;

  Inbox(Submissions submissions, Queue<Outgoing> outgoing) {
    this.submissions = submissions;
    this.outgoing = outgoing;
  }

  /**
   * Takes one message, and returns why its sender must go, if it must.
   *
   * @param others gets a message that is neither a submission nor about the connection itself
   */
  @Nullable Closed receive(
      Visitor from, byte[] bytes, RoomClock clock, long nowNanos, Consumer<ClientMessage> others) {
    try {
      ClientMessage message = ClientMessage.read(bytes);
      if (message instanceof Submit submit) {
        return submit(from, submit, clock, nowNanos);
      } else if (!from.chatter.trySpend(1, nowNanos)) {
        return new Closed(CloseReason.LIMIT, "Too many messages a second.");
      } else if (message instanceof ClientMessage.Leave) {
        return new Closed(CloseReason.LEFT, "You left.");
      } else if (message instanceof Hello || message instanceof ClientMessage.OtherVersion) {
        throw new MalformedData("A connection says hello only once");
      } else if (message instanceof ClientMessage.Ping ping) {
        pong(from, ping, clock.roomMicros(nowNanos));
      } else {
        others.accept(message);
      }
      return null;
    } catch (MalformedData malformed) {
      return Reasons.malformed(malformed);
    }
  }

  private @Nullable Closed submit(Visitor from, Submit submit, RoomClock clock, long nowNanos) {
    if (from.seat == null || !from.welcomed) {
      throw new MalformedData("Only a player who has been welcomed can send inputs");
    }
    if (submit.tick() > 0 && submit.tick() < clock.openTick()) {
      long arrivalNanos = nowNanos - from.connection.heldNanos() / 2;
      long lateMicros = clock.lateNanos(submit.tick(), arrivalNanos) / 1_000;
      from.lateMicros = (int) Math.min(MAX_LATE_MICROS, Math.max(from.lateMicros, lateMicros));
    }
    return submissions.accept(from.seat, submit, clock.openTick());
  }

  private void pong(Visitor from, ClientMessage.Ping ping, long roomMicros) {
    if (from.seat != null) {
      from.seat.forgetRefusalsThrough(ping.settledThrough());
    }
    from.roundTripMillis = ping.roundTripMillis();
    int heldMicros = (int) Math.min(MAX_LATE_MICROS, from.connection.heldNanos() / 1_000);
    outgoing.add(
        Outgoing.Send.of(from, new ServerMessage.Pong(roomMicros, heldMicros, from.lateMicros)));
    outgoing.add(
        new Outgoing.Report(host -> host.measured(ping.roundTripMillis(), ping.rollbacks())));
    from.lateMicros = 0;
  }
}
