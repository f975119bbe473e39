package dev.tactus.store.spi;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a log's snapshots and changes one at a time, holding one page. It throws {@link
 * DamagedRecord} unless they are whole, begin with a snapshot and have no gaps.
 */
public final class LogCursor {
  private static final byte[] NOTHING = {};

  private final long roomId;
  private final LogPages pages;
  private final int endTick;
  private int skipsToTick;
  private final Deque<byte[]> page = new ArrayDeque<>();
  private ByteReader piece = new ByteReader(NOTHING);
  private @Nullable RoomWrite current;
  private boolean ended;
  private long lastSequence = -1;
  private int horizon;
  private long largestPageBytes;

  public LogCursor(long roomId, LogPages pages) {
    this(roomId, pages, 0, Integer.MAX_VALUE);
  }

  /**
   * Reads from the first snapshot of {@code firstTick} or later, and stops before {@code endTick}.
   */
  LogCursor(long roomId, LogPages pages, int firstTick, int endTick) {
    this.roomId = roomId;
    this.endTick = endTick;
    skipsToTick = firstTick;
    this.pages = pages;
  }

  /** Reads the rest. */
  public StoredLog readAll() {
    var writes = new ArrayList<RoomWrite>();
    for (RoomWrite write = peek(); write != null; write = peek()) {
      writes.add(write);
      advance();
    }
    return new StoredLog(List.copyOf(writes), horizon);
  }

  /** Returns the write at which it stands, or null at the end. */
  public @Nullable RoomWrite peek() {
    while (current == null && hasRecord()) {
      RoomWrite write = readRecord();
      horizon = write.horizon();
      lastSequence = write.sequence();
      current = write.kind() == RoomWrite.Kind.HORIZON || !isWanted(write) ? null : write;
    }
    return current;
  }

  private boolean isWanted(RoomWrite write) {
    boolean snapshot = write.kind() == RoomWrite.Kind.SNAPSHOT;
    if (skipsToTick > 0 && !(snapshot && tickOf(write) >= skipsToTick)) {
      return false;
    }
    skipsToTick = 0;
    ended |= endTick != Integer.MAX_VALUE && !Records.isGap(write) && tickOf(write) >= endTick;
    return !ended;
  }

  private static int tickOf(RoomWrite write) {
    return write.kind() == RoomWrite.Kind.SNAPSHOT
        ? RoomImage.fromBytes(write.bytes()).tick()
        : FrameCodec.tickOf(Changes.fromBytes(write.bytes()).frame());
  }

  void advance() {
    current = null;
  }

  long largestPageBytes() {
    return largestPageBytes;
  }

  private boolean hasRecord() {
    while (piece.remaining() == 0 && !ended) {
      piece = new ByteReader(NOTHING);
      if (page.isEmpty()) {
        page.addAll(pages.next());
        ended = page.isEmpty();
        largestPageBytes =
            Math.max(largestPageBytes, page.stream().mapToLong(bytes -> bytes.length).sum());
      } else {
        piece = new ByteReader(page.remove());
      }
    }
    return !ended;
  }

  private RoomWrite readRecord() {
    RoomWrite write;
    try {
      write = Records.read(piece, roomId);
    } catch (MalformedData malformed) {
      throw damage("cannot be read");
    }
    if (write == null) {
      throw damage("fails its checksum");
    }
    long follows = write.kind() == RoomWrite.Kind.HORIZON ? write.sequence() : write.sequence() - 1;
    if (lastSequence < 0 ? write.kind() != RoomWrite.Kind.SNAPSHOT : follows != lastSequence) {
      throw damage("is missing");
    }
    return write;
  }

  private DamagedRecord damage(String what) {
    String record = lastSequence < 0 ? "its snapshot" : "record " + (lastSequence + 1);
    return new DamagedRecord(roomId, record + " " + what);
  }
}
