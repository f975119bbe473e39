package dev.tactus.core.spi;

import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytes of a frame: the same on the wire, in a room's log and in a replay.
 *
 * <p>The first byte is {@code 0hqqqeee}: whether a hash ends the frame, the quiet ticks before it,
 * and the number of events. A count of 7 or more continues in a number of its own.
 */
public final class FrameCodec<I> {
  private static final int HASHED = 0x40;
  private static final int MORE = 7;

  private static final int JOINED = 0;
  private static final int AWAY = 1;
  private static final int BACK = 2;
  private static final int LEFT = 3;
  private static final int STARTED = 4;
  private static final int REMATCH_ASKED = 5;
  private static final int REWOUND = 6;
  private static final int GAMES_OWN = 7;
  private static final int RESTART = 8;
  private static final int TEAM_ASSIGNED = 9;
  private static final int FIRST_PLAYER = 16;

  private final Game<?, I> game;

  public FrameCodec(Game<?, I> game) {
    this.game = game;
  }

  /** Returns whether a message from a server is a frame, and no other kind of message. */
  public static boolean isFrame(byte[] message) {
    return message.length > 0 && message[0] >= 0;
  }

  /** Writes {@code frame}, which follows the frame or snapshot of {@code previousTick}. */
  public void write(ByteWriter out, TickFrame<I> frame, int previousTick) {
    int count = frame.events().size();
    writeHead(
        out, (frame.hashed() ? HASHED : 0) | Math.min(count, MORE), frame.tick(), previousTick);
    if (count >= MORE) {
      out.writeUnsigned(count - MORE);
    }
    for (int at = 0; at < count; at++) {
      writeEvent(out, frame.events().get(at));
    }
    if (frame.hashed()) {
      out.writeFixedInt(frame.hash());
    }
  }

  /** Reads the frame that follows the frame or snapshot of {@code previousTick}. */
  public TickFrame<I> read(ByteReader in, int previousTick) {
    int head = in.readIndex(0x80);
    int tick = readTick(in, head, previousTick);
    int count = (head & MORE) == MORE ? MORE + in.readLength() : head & MORE;
    List<TickEvent<I>> events = count == 0 ? List.of() : new ArrayList<>(count);
    for (int at = 0; at < count; at++) {
      events.add(readEvent(in, tick));
    }
    boolean hashed = (head & HASHED) != 0;
    return new TickFrame<>(tick, events, hashed, hashed ? in.readFixedInt() : 0);
  }

  /** Returns the frame of a tick without events, as if it followed tick 0. */
  public static byte[] quietFrame(int tick) {
    var out = new ByteWriter();
    writeHead(out, 0, tick, 0);
    return out.toByteArray();
  }

  /** Returns the tick of a frame that was encoded as if it followed tick 0. */
  public static int tickOf(byte[] frame) {
    var in = new ByteReader(frame);
    return readTick(in, in.readByte(), 0);
  }

  /**
   * Writes such a frame as the one after {@code previousTick}. Only its head changes, so this works
   * for rules whose classes are long gone.
   */
  public static void writeAfter(ByteWriter out, byte[] frame, int previousTick) {
    var in = new ByteReader(frame);
    int head = in.readByte();
    writeHead(out, head, readTick(in, head, 0), previousTick);
    out.writeRaw(frame, frame.length - in.remaining(), in.remaining());
  }

  /** Begins a frame with {@code head}, whose count of quiet ticks is replaced. */
  private static void writeHead(ByteWriter out, int head, int tick, int previousTick) {
    int quiet = tick - previousTick - 1;
    out.writeByte((head & ~(MORE << 3)) | Math.min(quiet, MORE) << 3);
    if (quiet >= MORE) {
      out.writeUnsigned(quiet - MORE);
    }
  }

  /** Returns the tick of the frame whose first byte, {@code head}, has just been read. */
  private static int readTick(ByteReader in, int head, int previousTick) {
    int quiet = head >> 3 & MORE;
    long tick = previousTick + 1L + quiet + (quiet == MORE ? in.readUnsigned() : 0);
    if (tick >= Integer.MAX_VALUE) {
      throw new MalformedData("Tick " + tick + " is past the last one");
    }
    return (int) tick;
  }

  private void writeEvent(ByteWriter out, TickEvent<I> event) {
    if (event instanceof TickEvent.FromPlayer<I> input) {
      out.writeUnsigned(FIRST_PLAYER + input.event().sender().value());
      game.inputCodec().write(out, input.event().input());
    } else if (event instanceof TickEvent.FromServer<I> issued) {
      writeServerEvent(out, issued.event());
    } else if (event instanceof TickEvent.Restart<I> restart) {
      out.writeUnsigned(RESTART);
      out.writeBytes(restart.state());
    }
  }

  private void writeServerEvent(ByteWriter out, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      writeAbout(out, JOINED, joined.player());
      out.writeString(joined.name());
      out.writeBoolean(joined.bot());
    } else if (event instanceof RoomEvent.TeamAssigned assigned) {
      writeAbout(out, TEAM_ASSIGNED, assigned.player());
      out.writeUnsigned(assigned.team());
    } else if (event instanceof RoomEvent.Away away) {
      writeAbout(out, AWAY, away.player());
    } else if (event instanceof RoomEvent.Back back) {
      writeAbout(out, BACK, back.player());
    } else if (event instanceof RoomEvent.Left left) {
      writeAbout(out, LEFT, left.player());
    } else if (event instanceof RoomEvent.RematchAsked asked) {
      writeAbout(out, REMATCH_ASKED, asked.player());
    } else if (event instanceof RoomEvent.Started) {
      out.writeUnsigned(STARTED);
    } else if (event instanceof RoomEvent.Rewound) {
      out.writeUnsigned(REWOUND);
    } else {
      out.writeUnsigned(GAMES_OWN);
      Declared.write(out, game.serverEventCodec(), event);
    }
  }

  private static void writeAbout(ByteWriter out, int kind, PlayerId player) {
    out.writeUnsigned(kind);
    out.writeUnsigned(player.value());
  }

  private TickEvent<I> readEvent(ByteReader in, int tick) {
    int kind = in.readUnsigned();
    if (kind >= FIRST_PLAYER) {
      var sender = new PlayerId(kind - FIRST_PLAYER);
      return new TickEvent.FromPlayer<>(new Event<>(tick, sender, game.inputCodec().read(in)));
    }
    return kind == RESTART
        ? new TickEvent.Restart<>(in.readBytes())
        : new TickEvent.FromServer<>(readServerEvent(in, kind));
  }

  private ServerEvent readServerEvent(ByteReader in, int kind) {
    return switch (kind) {
      case JOINED -> new RoomEvent.Joined(readPlayer(in), in.readString(), in.readBoolean());
      case TEAM_ASSIGNED -> new RoomEvent.TeamAssigned(readPlayer(in), in.readUnsigned());
      case AWAY -> new RoomEvent.Away(readPlayer(in));
      case BACK -> new RoomEvent.Back(readPlayer(in));
      case LEFT -> new RoomEvent.Left(readPlayer(in));
      case REMATCH_ASKED -> new RoomEvent.RematchAsked(readPlayer(in));
      case STARTED -> new RoomEvent.Started();
      case REWOUND -> new RoomEvent.Rewound();
      case GAMES_OWN -> Declared.codec(game.serverEventCodec()).read(in);
      default -> throw new MalformedData("There is no event of kind " + kind);
    };
  }

  private static PlayerId readPlayer(ByteReader in) {
    return new PlayerId(in.readUnsigned());
  }
}
