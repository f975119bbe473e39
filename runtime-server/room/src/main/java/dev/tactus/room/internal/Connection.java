package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.Link;
import dev.tactus.core.internal.wire.Packet;
import dev.tactus.core.internal.wire.Parts;
import dev.tactus.core.internal.wire.ServerMessage;
import dev.tactus.engine.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One client's link to a room. The shell reports what arrives on it, on the room's thread. */
public final class Connection {
  private final Room<?, ?> room;
  private final Link link;
  private final int maxUnsentBytes;

  /** For messages other than submissions, which their own window bounds. */
  final Allowance chatter = new Allowance(50, 200);

  @Nullable Seat seat;

  /** False once the room has let go of it. */
  boolean open = true;

  /** Whether it has had a snapshot, and so gets frames. */
  boolean live;

  /** Whether the link is closed or closing, so that nothing more is sent on it. */
  private boolean ended;

  /** It gets no snapshot before this tick, so that asking for one again and again gains nothing. */
  int nextSnapshotTick;

  int lateMicros;
  int roundTripMillis;
  private long bulkBytes;

  Connection(Room<?, ?> room, Link link, int maxUnsentBytes) {
    this.room = room;
    this.link = link;
    this.maxUnsentBytes = maxUnsentBytes;
  }

  /** Handles one message. A bad one ends this connection and harms nothing else. */
  public void receive(byte[] message, long nowNanos) {
    if (open) {
      room.receive(this, message, nowNanos);
    }
  }

  /** Reports that the link is gone. Safe to repeat. */
  public void closed(long nowNanos) {
    ended = true;
    room.release(this, nowNanos);
  }

  /** Returns whether the room let this client in and still has it. */
  public boolean isOpen() {
    return open;
  }

  /** Returns the client's seat, or null for a spectator or someone who was turned away. */
  public @Nullable PlayerId player() {
    return seat == null ? null : seat.id;
  }

  long heldNanos() {
    return link.heldNanos();
  }

  void send(ServerMessage message) {
    send(Parts.packets(message.toBytes()));
  }

  /**
   * Sends packets that belong together, or ends the connection of a client that has stopped
   * reading.
   */
  void send(List<Packet> packets) {
    if (ended) {
      return;
    }
    long unsentBytes = link.unsentBytes();
    if (unsentBytes <= maxUnsentBytes) {
      bulkBytes = 0;
    } else if (unsentBytes > maxUnsentBytes + bulkBytes) {
      end(new ServerMessage.Closed(CloseReason.TRY_AGAIN, "The connection is too slow."));
      return;
    }
    if (packets.size() > 1) {
      // One long message may exceed the limit, twice over for transports that send it as text.
      bulkBytes = Math.max(bulkBytes, 2L * packets.size() * packets.get(0).bytes().length);
    }
    for (int at = 0; at < packets.size(); at++) {
      link.send(packets.get(at));
    }
  }

  /** Closes the link. The shell then reports it closed, which frees what it held. */
  void end(ServerMessage.Closed why) {
    if (!ended) {
      ended = true;
      why.end(link);
    }
  }

  boolean hasEnded() {
    return ended;
  }
}
