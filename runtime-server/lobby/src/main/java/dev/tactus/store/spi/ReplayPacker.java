package dev.tactus.store.spi;

import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.replay.spi.FrameChain;
import dev.tactus.replay.spi.ReplayFile;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.zip.Deflater;

/** Reads a log along its outline, and gives the zlib stream of a replay's content in pieces. */
final class ReplayPacker implements AutoCloseable {
  private static final int PIECE_BYTES = 64 * 1024;

  private final ReplayOutline outline;
  private final LogCursor log;
  private final Deflater deflater = new Deflater();
  private final Deque<byte[]> unpacked = new ArrayDeque<>();
  private final ByteWriter out = new ByteWriter();
  private FrameChain chain = new FrameChain(0);
  private int part;
  private int segment;
  private int writesRead;

  ReplayPacker(ReplayOutline outline, LogCursor log) {
    this.outline = outline;
    this.log = log;
    ReplayFile.writeOpening(out, outline.game, outline.room, outline.parts.size());
  }

  /** Returns the next piece, which is empty at the end. */
  byte[] next() {
    byte[] piece = new byte[PIECE_BYTES];
    int size = 0;
    while (size < PIECE_BYTES && !deflater.finished()) {
      if (deflater.needsInput()) {
        feed();
      }
      size += deflater.deflate(piece, size, PIECE_BYTES - size);
    }
    return size == PIECE_BYTES ? piece : Arrays.copyOf(piece, size);
  }

  private void feed() {
    while (unpacked.isEmpty() && out.size() < PIECE_BYTES && part < outline.parts.size()) {
      readWrite();
    }
    flush();
    if (unpacked.isEmpty()) {
      deflater.finish();
    } else {
      deflater.setInput(unpacked.remove());
    }
  }

  private void flush() {
    if (out.size() > 0) {
      unpacked.add(out.toByteArray());
      out.clear();
    }
  }

  private void readWrite() {
    ReplayOutline.Part current = outline.parts.get(part);
    ReplayOutline.Segment planned = current.segments().get(segment);
    RoomWrite write = log.peek();
    boolean isFirst = part + segment + writesRead == 0;
    if (write == null || (isFirst && write.sequence() != outline.firstSequence)) {
      throw LogPages.expired();
    }
    if (writesRead == 0) {
      if (segment == 0) {
        ReplayFile.writePartOpening(out, current.rules(), current.segments().size());
      }
      RoomImage snapshot = RoomImage.fromBytes(write.bytes());
      ReplayFile.writeSnapshot(out, snapshot.tick(), snapshot.hash(), snapshot.state().length);
      flush();
      unpacked.add(snapshot.state());
      out.writeUnsigned(planned.frameBytes());
      chain = new FrameChain(snapshot.tick());
    } else if (!Records.isGap(write)) {
      chain.add(out, Changes.fromBytes(write.bytes()).frame(), planned.lastTick());
    }
    // The snapshot that ends one file counts as no write, and begins the next file too.
    if (planned.writes() > 0) {
      log.advance();
    }
    if (++writesRead >= planned.writes()) {
      writesRead = 0;
      if (++segment == current.segments().size()) {
        out.writeUnsigned(planned.lastTick());
        segment = 0;
        part++;
      }
    }
  }

  @Override
  public void close() {
    deflater.end();
  }
}
