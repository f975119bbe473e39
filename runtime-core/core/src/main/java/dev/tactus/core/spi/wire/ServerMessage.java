package dev.tactus.core.spi.wire;

import dev.tactus.core.ChatLine;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a server sends besides frames. The first byte's high bit tells them apart. */
@SuppressWarnings({
  "ArrayRecordComponent",
  "EnumOrdinal"
}) // Never compared; ordinals are the format.
public sealed interface ServerMessage {
  void write(ByteWriter out);

  default byte[] toBytes() {
    var out = new ByteWriter();
    write(out);
    return out.toByteArray();
  }

  /** Reads one message, or throws {@link MalformedData}. */
  static ServerMessage read(byte[] bytes) {
    var in = new ByteReader(bytes);
    int type = in.readByte();
    ServerMessage message =
        switch (type) {
          case 0x80 -> Closed.read(in);
          case 0x81 -> new Part(in.readBoolean(), in.readBytes());
          case 0x82 -> new Snapshot(in.readFixedInt(), in.readBytes());
          case 0x83 -> Welcome.read(in);
          case 0x84 -> Outcome.read(in);
          case 0x85 -> new Pong(in.readLong(), in.readUnsigned(), in.readUnsigned());
          case 0x86 -> new Private(in.readBytes());
          case 0x87 -> new Paused(in.readString());
          case 0x88 -> new Resumed();
          case 0x89 -> new Fallbacks(WireLists.read(in, ByteReader::readString));
          case 0x8A -> Attendance.read(in);
          case 0x8B -> new KeepWaiting(in.readString());
          case 0x8C -> Said.read(in);
          case 0x8D -> new NotSaid(in.readString());
          case 0x8E -> new Companion(new PlayerId(in.readUnsigned()));
          case 0xA0 -> new Stored();
          case 0xA1 -> new Provisional(in.remaining() == 0 ? 0 : in.readUnsigned());
          case 0xA2 -> new DatagramOffer(in.readString(), in.readBytes());
          default -> throw new MalformedData("There is no server message of type " + type);
        };
    in.expectEnd();
    return message;
  }

  /**
   * The last message on a connection. Its bytes are the same in every protocol version.
   *
   * @param detail a sentence for the player
   * @param address where to connect instead, or empty
   */
  record Closed(CloseReason reason, String detail, String address) implements ServerMessage {
    public static final Closed STORE_AWAY =
        new Closed(CloseReason.TRY_AGAIN, "The server is waiting for its storage.");
    public static final Closed SHORT_OF_MEMORY =
        new Closed(CloseReason.TRY_AGAIN, "The server has no memory to spare for your address.");
    public static final Closed ROOM_GONE =
        new Closed(CloseReason.NOT_FOUND, "The room has closed or moved.");
    public static final Closed UNCERTAIN =
        new Closed(CloseReason.TRY_AGAIN, "The room stopped before the store had answered.");

    public Closed(CloseReason reason, String detail) {
      this(reason, detail, "");
    }

    /** Sends this message and closes the link. */
    public void end(Link link) {
      link.send(new Packet(toBytes()));
      link.close();
    }

    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x80);
      out.writeUnsigned(reason.ordinal());
      out.writeString(detail);
      out.writeString(address);
    }

    private static Closed read(ByteReader in) {
      CloseReason[] reasons = CloseReason.values();
      return new Closed(reasons[in.readIndex(reasons.length)], in.readString(), in.readString());
    }
  }

  /** A piece of a frame or message that is too long to travel whole. See {@link Parts}. */
  record Part(boolean last, byte[] bytes) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x81);
      out.writeBoolean(last);
      out.writeBytes(bytes);
    }
  }

  /** A confirmed state. It is apart from its {@link Welcome} so that joiners can share it. */
  record Snapshot(int hash, byte[] state) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x82);
      out.writeFixedInt(hash);
      out.writeBytes(state);
    }
  }

  /**
   * Follows a snapshot, on joining, on resuming and after a desync.
   *
   * @param player the seat, or -1 for a spectator
   * @param handledThrough each submission up to this number is in the snapshot or was refused
   * @param refusals those of them whose refusal the client may have missed
   */
  record Welcome(
      String room,
      long roomId,
      boolean isPrivate,
      boolean hasBots,
      boolean hasChat,
      int player,
      int handledThrough,
      List<Outcome> refusals)
      implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x83);
      out.writeString(room);
      out.writeLong(roomId);
      out.writeBoolean(isPrivate);
      out.writeBoolean(hasBots);
      out.writeBoolean(hasChat);
      out.writeInt(player);
      out.writeUnsigned(handledThrough);
      WireLists.write(out, refusals, refusal -> refusal.writeFields(out));
    }

    /** Returns whether {@code message} is one, without reading it. */
    public static boolean begins(byte[] message) {
      return message.length > 0 && message[0] == (byte) 0x83;
    }

    private static Welcome read(ByteReader in) {
      return new Welcome(
          in.readString(),
          in.readLong(),
          in.readBoolean(),
          in.readBoolean(),
          in.readBoolean(),
          in.readInt(),
          in.readUnsigned(),
          WireLists.read(in, Outcome::read));
    }
  }

  /**
   * Settles a submission that no frame will show. An accepted input needs none: its sender sees it
   * in a frame.
   *
   * @param refusal the reason, or empty if it was accepted
   */
  record Outcome(int number, String refusal) implements ServerMessage {
    /**
     * As the number of a welcome's first refusal: the room is a LAN successor's, which cannot know
     * what became of anything that was sent before.
     */
    public static final int LOST_COUNT = 0;

    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x84);
      writeFields(out);
    }

    public void writeFields(ByteWriter out) {
      out.writeUnsigned(number);
      out.writeString(refusal);
    }

    public static Outcome read(ByteReader in) {
      return new Outcome(in.readUnsigned(), in.readString());
    }
  }

  /**
   * Answers a ping.
   *
   * @param roomMicros the room's time when the ping was read, counted from tick 0
   * @param heldMicros how long before that it may have arrived
   * @param lateMicros by how much the latest input since the last pong missed its tick
   */
  record Pong(long roomMicros, int heldMicros, int lateMicros) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x85);
      out.writeLong(roomMicros);
      out.writeUnsigned(heldMicros);
      out.writeUnsigned(lateMicros);
    }
  }

  /** A private message from the referee. */
  record Private(byte[] payload) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x86);
      out.writeBytes(payload);
    }
  }

  /** The room's clock has stopped. */
  record Paused(String reason) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x87);
      out.writeString(reason);
    }
  }

  /** The room's clock runs from a new origin, so earlier pongs mean nothing. */
  record Resumed() implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x88);
    }
  }

  /** Other addresses to try, in order, when this one stops answering. */
  record Fallbacks(List<String> addresses) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x89);
      WireLists.write(out, addresses, out::writeString);
    }
  }

  /**
   * What a state does not say of its players.
   *
   * @param host null if only bots are left
   * @param absences the first few of those who are away
   */
  record Attendance(@Nullable PlayerId host, List<Absence> absences) implements ServerMessage {
    /** A seat that is given up in {@code heldUntilTick}, unless its player is back by then. */
    public record Absence(PlayerId player, int heldUntilTick) {}

    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x8A);
      out.writeInt(host == null ? -1 : host.value());
      WireLists.write(
          out,
          absences,
          absence -> {
            out.writeUnsigned(absence.player.value());
            out.writeUnsigned(absence.heldUntilTick);
          });
    }

    private static Attendance read(ByteReader in) {
      int host = in.readInt();
      return new Attendance(
          host < 0 ? null : new PlayerId(host),
          WireLists.read(in, r -> new Absence(new PlayerId(r.readUnsigned()), r.readUnsigned())));
    }
  }

  /**
   * Tells a client that is not in its room yet that its seat or its place in a queue is kept, so it
   * should stay or dial again for as long as it is told this.
   */
  record KeepWaiting(String detail) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x8B);
      out.writeString(detail);
    }
  }

  /**
   * Another seat that this client plays. It comes before that seat's first frame, and after each
   * welcome.
   */
  record Companion(PlayerId player) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x8E);
      out.writeUnsigned(player.value());
    }
  }

  /** A line of chat. */
  record Said(ChatLine line) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x8C);
      out.writeInt(line.player() == null ? -1 : line.player().value());
      out.writeString(line.name());
      out.writeString(line.text());
    }

    private static Said read(ByteReader in) {
      int player = in.readInt();
      return new Said(
          new ChatLine(player < 0 ? null : new PlayerId(player), in.readString(), in.readString()));
    }
  }

  /** Why a line of this client's was shown to nobody. */
  record NotSaid(String reason) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x8D);
      out.writeString(reason);
    }
  }

  /** All frames so far are stored, and so are those that follow. A connection begins like this. */
  record Stored() implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0xA0);
    }
  }

  /** All frames so far are stored but the {@code newest}. Those that follow are not stored yet. */
  record Provisional(int newest) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0xA1);
      if (newest > 0) {
        out.writeUnsigned(newest);
      }
    }
  }

  /**
   * Lets a client open a WebTransport session, over UDP at the host and port that it dialled.
   *
   * @param ticket the session's path, good once and for a few seconds
   * @param certificateHash the SHA-256 of the certificate that the client must be shown
   */
  record DatagramOffer(String ticket, byte[] certificateHash) implements ServerMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0xA2);
      out.writeString(ticket);
      out.writeBytes(certificateHash);
    }
  }
}
