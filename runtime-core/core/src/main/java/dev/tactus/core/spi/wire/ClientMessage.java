package dev.tactus.core.spi.wire;

import dev.tactus.core.Seating;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import org.jspecify.annotations.Nullable;

/** What a client sends. None names a sender or can carry a server event. */
@SuppressWarnings({
  "ArrayRecordComponent",
  "EnumOrdinal"
}) // Never compared; ordinals are the format.
public sealed interface ClientMessage {
  void write(ByteWriter out);

  default byte[] toBytes() {
    var out = new ByteWriter();
    write(out);
    return out.toByteArray();
  }

  /** Reads one message, or throws {@link MalformedData}. */
  static ClientMessage read(byte[] bytes) {
    var in = new ByteReader(bytes);
    int type = in.readByte();
    if (type == 0 && in.readUnsigned() != Protocol.VERSION) {
      return new OtherVersion();
    }
    ClientMessage message =
        switch (type) {
          case 0 -> Hello.read(in);
          case 1 -> Submit.read(in);
          case 2 -> new Ping(in.readUnsigned(), in.readUnsigned(), in.readUnsigned());
          case 3 -> new Desync(in.readUnsigned(), in.readUnsigned(), in.readUnsigned());
          case 4 -> new Evidence(in.readBytes());
          case 5 -> new Leave();
          case 6 -> new Say(in.readString());
          case 0x7F -> new AskForDatagrams();
          default -> throw new MalformedData("There is no client message of type " + type);
        };
    in.expectEnd();
    return message;
  }

  /**
   * The first message on every connection.
   *
   * @param options for a room that is created or matched; empty for the game's defaults
   * @param secret made by the client, so that a lost welcome does not lose the seat with it
   * @param device shared by all the clients of one browser; may be empty
   * @param token for the authentication hook; may be empty
   * @param resuming whether only the seat that belongs to the secret will do
   */
  record Hello(
      String game,
      long fingerprint,
      Seating seating,
      byte[] options,
      String name,
      String secret,
      String device,
      String token,
      boolean spectator,
      boolean resuming)
      implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0);
      out.writeUnsigned(Protocol.VERSION);
      out.writeString(game);
      out.writeLong(fingerprint);
      out.writeUnsigned(seating.kind().ordinal());
      out.writeString(seating.room());
      out.writeBytes(options);
      out.writeString(name);
      out.writeString(secret);
      out.writeString(device);
      out.writeString(token);
      out.writeBoolean(spectator);
      out.writeBoolean(resuming);
    }

    private static Hello read(ByteReader in) {
      Seating.Kind[] kinds = Seating.Kind.values();
      return new Hello(
          in.readString(),
          in.readLong(),
          new Seating(kinds[in.readIndex(kinds.length)], in.readString()),
          in.readBytes(),
          in.readString(),
          in.readString(),
          in.readString(),
          in.readString(),
          in.readBoolean(),
          in.readBoolean());
    }

    /** Returns the hello with which a client that was welcomed to {@code room} comes back. */
    public Hello resuming(String room) {
      return new Hello(
          game,
          fingerprint,
          Seating.join(room),
          options,
          name,
          secret,
          device,
          token,
          spectator,
          true);
    }

    public Hello withToken(String newToken) {
      return new Hello(
          game, fingerprint, seating, options, name, secret, device, newToken, spectator, resuming);
    }

    /** Leaves out the secret and the token, so that no log can hold them. */
    @Override
    public String toString() {
      return "Hello for " + game;
    }
  }

  /** A hello in a protocol version that this build cannot read. */
  record OtherVersion() implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0);
      out.writeUnsigned(Protocol.VERSION + 1);
    }
  }

  /**
   * Something that a player does.
   *
   * @param number counts a seat's submissions from 1, across connections
   * @param tick the tick asked for, or 0 for the next open one
   * @param companion the other local player who does it, or null for the client's own seat
   */
  record Submit(int number, Kind kind, int tick, byte[] payload, @Nullable PlayerId companion)
      implements ClientMessage {
    /** What is submitted. The payload of a kick is a player's number. */
    public enum Kind {
      INPUT,
      REQUEST,
      START,
      REMATCH,
      ADD_BOT,
      KICK,
      ADD_PLAYER
    }

    private static final Kind[] KINDS = Kind.values();

    /** Shares a number with the kind, and says that a companion follows. */
    private static final int BY_COMPANION = 0x10;

    public Submit(int number, Kind kind, int tick, byte[] payload) {
      this(number, kind, tick, payload, null);
    }

    @Override
    public void write(ByteWriter out) {
      out.writeByte(1);
      out.writeUnsigned(number);
      out.writeUnsigned(kind.ordinal() + (companion == null ? 0 : BY_COMPANION));
      out.writeUnsigned(tick);
      out.writeBytes(payload);
      if (companion != null) {
        out.writeUnsigned(companion.value());
      }
    }

    private static Submit read(ByteReader in) {
      int number = in.readUnsigned();
      int kind = in.readUnsigned();
      if ((kind & ~BY_COMPANION) >= KINDS.length) {
        throw new MalformedData("There is no submission of kind " + kind);
      }
      return new Submit(
          number,
          KINDS[kind & ~BY_COMPANION],
          in.readUnsigned(),
          in.readBytes(),
          (kind & BY_COMPANION) == 0 ? null : new PlayerId(in.readUnsigned()));
    }
  }

  /**
   * Asks for the room's time. Only one is unanswered at a time, so it needs no id.
   *
   * @param settledThrough the client knows the outcome of every submission up to this number
   * @param rollbacks since the last ping
   */
  record Ping(int settledThrough, int roundTripMillis, int rollbacks) implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(2);
      out.writeUnsigned(settledThrough);
      out.writeUnsigned(roundTripMillis);
      out.writeUnsigned(rollbacks);
    }
  }

  /**
   * Reports that the client's state is wrong at {@code tick}, and asks for a snapshot.
   *
   * @param evidenceBytes the length of the client's state, which follows in parts; 0 if it does not
   */
  record Desync(int agreedTick, int tick, int evidenceBytes) implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(3);
      out.writeUnsigned(agreedTick);
      out.writeUnsigned(tick);
      out.writeUnsigned(evidenceBytes);
    }
  }

  /** The next part of the state that a {@link Desync} announced. */
  record Evidence(byte[] part) implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(4);
      out.writeBytes(part);
    }
  }

  /** Gives up the seat at once. */
  record Leave() implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(5);
    }
  }

  /** A line of chat. */
  record Say(String text) implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(6);
      out.writeString(text);
    }
  }

  /** A transport that has datagrams answers this itself. A room ignores it. */
  record AskForDatagrams() implements ClientMessage {
    @Override
    public void write(ByteWriter out) {
      out.writeByte(0x7F);
    }

    /** Returns whether {@code message} is one, without reading it. */
    public static boolean is(byte[] message) {
      return message.length == 1 && message[0] == 0x7F;
    }
  }
}
