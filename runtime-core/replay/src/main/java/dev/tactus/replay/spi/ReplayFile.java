package dev.tactus.replay.spi;

import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.spi.Recording.Part;
import dev.tactus.replay.spi.Recording.Rules;
import dev.tactus.replay.spi.Recording.Segment;

/** The bytes of a recording, inside their {@link Envelope}. */
public final class ReplayFile {
  private ReplayFile() {}

  /** Returns the file. */
  public static byte[] write(Recording recording) {
    var out = new ByteWriter();
    writeOpening(out, recording.game(), recording.room(), recording.parts().size());
    for (Part part : recording.parts()) {
      writePartOpening(out, part.rules(), part.segments().size());
      for (Segment segment : part.segments()) {
        writeSnapshot(out, segment.tick(), segment.hash(), segment.state().length);
        out.writeAll(segment.state());
        out.writeBytes(segment.frames());
      }
      out.writeUnsigned(part.lastTick());
    }
    return Envelope.wrap(out.toByteArray());
  }

  /** Begins the content, for a writer that does not hold it all. Its parts follow. */
  public static void writeOpening(ByteWriter out, String game, String room, int parts) {
    out.writeString(game);
    out.writeString(room);
    out.writeUnsigned(parts);
  }

  /** Begins a part. Its segments follow, and then its last tick. */
  public static void writePartOpening(ByteWriter out, Rules rules, int segments) {
    out.writeLong(rules.fingerprint());
    out.writeUnsigned(rules.ticksPerSecond());
    out.writeString(rules.stateSchema());
    out.writeString(rules.inputSchema());
    out.writeString(rules.serverEventSchema());
    out.writeUnsigned(segments);
  }

  /** Begins a segment. Its state follows, and then the length of its frames and the frames. */
  public static void writeSnapshot(ByteWriter out, int tick, int hash, int stateBytes) {
    out.writeUnsigned(tick);
    out.writeFixedInt(hash);
    out.writeUnsigned(stateBytes);
  }

  /** Returns what precedes the rest of a file: the content's length and its zlib stream. */
  public static byte[] head(int restBytes, int restChecksum) {
    return Envelope.head(restBytes, restChecksum);
  }

  /** Throws {@link ReplayException} if a file may not hold so much. */
  public static void requireSize(long contentBytes) {
    Envelope.requireSize(contentBytes);
  }

  /** Reads a file, or throws {@link ReplayException}. */
  public static Recording read(byte[] file) {
    return readContent(Envelope.unwrap(file));
  }

  /** Reads a file whose {@link #stream} has been inflated to {@code content}. */
  public static Recording read(byte[] file, byte[] content) {
    return readContent(Envelope.unwrap(file, content));
  }

  /** Checks a file, and returns its zlib stream. */
  public static byte[] stream(byte[] file) {
    return Envelope.stream(file);
  }

  private static Recording readContent(byte[] content) {
    var in = new ByteReader(content);
    try {
      var recording =
          new Recording(in.readString(), in.readString(), WireLists.read(in, ReplayFile::readPart));
      in.expectEnd();
      checkOrder(recording);
      return recording;
    } catch (MalformedData malformed) {
      throw damaged(malformed);
    }
  }

  static ReplayException damaged(MalformedData cause) {
    return new ReplayException("The replay is damaged. " + cause.getMessage() + ".", cause);
  }

  private static Part readPart(ByteReader in) {
    return new Part(
        new Rules(
            in.readLong(), in.readUnsigned(), in.readString(), in.readString(), in.readString()),
        WireLists.read(
            in, r -> new Segment(r.readUnsigned(), r.readFixedInt(), r.readBytes(), r.readBytes())),
        in.readUnsigned());
  }

  private static void checkOrder(Recording recording) {
    require(!recording.parts().isEmpty(), "It has no parts");
    int tick = 0;
    for (Part part : recording.parts()) {
      require(!part.segments().isEmpty(), "A part has no snapshot");
      require(part.rules().ticksPerSecond() > 0, "A part has no tick rate");
      for (Segment segment : part.segments()) {
        require(segment.tick() >= tick, "Its snapshots are out of order");
        tick = segment.tick();
      }
      require(part.lastTick() >= tick, "A part ends before its last snapshot");
      tick = part.lastTick();
    }
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new MalformedData(otherwise);
    }
  }
}
