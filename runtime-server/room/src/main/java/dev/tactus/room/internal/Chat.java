package dev.tactus.room.internal;

import dev.tactus.core.ChatLine;
import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.room.Moderator;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.RoomSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Passes what people say to everyone in the room. None of it is stored or reaches the rules. */
final class Chat {
  private final RoomSpec<?, ?> spec;
  private final Queue<Outgoing> outgoing;

  /** One who reconnects gets a new allowance, and each line costs a send to everyone. */
  private final TokenBucket roomRate = TokenBucket.perSecond(10, 3);

  Chat(RoomSpec<?, ?> spec, Queue<Outgoing> outgoing) {
    this.spec = spec;
    this.outgoing = outgoing;
  }

  void say(Visitor from, String text, List<Visitor> everyone, long nowNanos) {
    try {
      List<Packet> packets =
          Parts.packets(new ServerMessage.Said(review(from, text, nowNanos)).toBytes());
      List<Connection> hearers = new ArrayList<>();
      for (Visitor visitor : everyone) {
        if (visitor.welcomed) {
          hearers.add(visitor.connection);
        }
      }
      outgoing.add(new Outgoing.Send(hearers, packets));
    } catch (RuntimeException thrown) {
      outgoing.add(Outgoing.Send.of(from, new ServerMessage.NotSaid(Reasons.of(thrown))));
      if (!(thrown instanceof InvalidEvent)) {
        outgoing.add(Outgoing.Report.problem("The moderator threw", thrown));
      }
    }
  }

  private ChatLine review(Visitor from, String text, long nowNanos) {
    Moderator moderator = spec.hosted().moderator();
    if (moderator == null) {
      throw new InvalidEvent("This game has no chat.");
    }
    InvalidEvent.require(
        text.length() <= ChatLine.MAX_LENGTH,
        "A line can have at most " + ChatLine.MAX_LENGTH + " characters.");
    InvalidEvent.require(!DisplayNames.key(text).isEmpty(), "There is nothing to say.");
    for (int at = 0; at < text.length(); at++) {
      InvalidEvent.require(
          !Character.isISOControl(text.charAt(at)), "A line cannot hold a control character.");
    }
    InvalidEvent.require(
        from.speech.trySpend(1, nowNanos) && roomRate.trySpend(1, nowNanos),
        "Wait a moment before you say more.");
    PlayerId player = from.seat == null ? null : from.seat.id;
    String name = from.seat == null ? from.entrant.name() : from.seat.name;
    String shown =
        moderator.review(spec.name(), from.entrant.user(), new ChatLine(player, name, text));
    return new ChatLine(player, name, shown);
  }
}
