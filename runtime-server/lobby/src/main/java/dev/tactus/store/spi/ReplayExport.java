package dev.tactus.store.spi;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.spi.ReplayFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Makes replay files of a room's log. Only states and frames go into them, which every client of
 * the room got, and none of the game's classes is needed.
 *
 * <p>A file gives its lengths and its checksum first. So that a long one needs neither memory nor a
 * disk, the log is read three times: for the outline, for the checksum, and for the bytes.
 */
public final class ReplayExport {
  /** The log that one file covers: about a day of a busy room. */
  public static final long MAX_LOG_BYTES = 64 << 20;

  /** A file up to this size is kept from the second reading, and needs no third. */
  private static final int SMALL_FILE_BYTES = 256 * 1024;

  /** What zlib and the buffers around it take. */
  private static final int PACKER_BYTES = 512 * 1024;

  private static final int OUTLINE_BYTES_PER_SEGMENT = 32;

  private final long roomId;
  private final LogCursor outlined;
  private final LogCursor summed;
  private final LogCursor sent;
  private boolean hasNext = true;
  private @Nullable ReplayOutline first;
  private final int firstTick;

  private ReplayExport(long roomId, Supplier<LogPages> pages, int firstTick, int endTick) {
    this.roomId = roomId;
    this.firstTick = firstTick;
    outlined = new LogCursor(roomId, pages.get(), firstTick, endTick);
    summed = new LogCursor(roomId, pages.get(), firstTick, endTick);
    sent = new LogCursor(roomId, pages.get(), firstTick, endTick);
  }

  /** Begins to export a log of any length, in as many files as it takes. */
  public static ReplayExport inFiles(RoomArchive archive, long roomId) {
    return new ReplayExport(
        roomId,
        () -> archive.log(roomId).orElseThrow(LogPages::expired),
        0,
        MatchIndex.Span.LATEST);
  }

  /** Begins to export one match, in as many files as it takes. */
  public static ReplayExport inFiles(RoomArchive archive, MatchIndex.Span match) {
    long roomId = match.room().id();
    return new ReplayExport(
        roomId,
        () -> archive.log(roomId).orElseThrow(LogPages::expired),
        match.firstTick(),
        match.endTick());
  }

  /**
   * Returns one file of all that is kept of a room, unless it is not kept.
   *
   * @throws LogTooLong if that would take more files
   */
  public static Optional<ReplayStream> whole(RoomArchive archive, long roomId) {
    return archive.log(roomId).map(kept -> inFiles(archive, roomId).whole());
  }

  /** Like {@link #whole(RoomArchive, long)}, for one match. */
  public static Optional<ReplayStream> whole(RoomArchive archive, MatchIndex.Span match) {
    ReplayExport export = inFiles(archive, match);
    return export.outlined.peek() == null ? Optional.empty() : Optional.of(export.whole());
  }

  private ReplayStream whole() {
    ReplayOutline outline = outline();
    if (outline.isCutShort) {
      throw new LogTooLong(roomId, MAX_LOG_BYTES);
    }
    return pack(outline);
  }

  /** Returns the file of a log that is in memory. */
  public static byte[] of(StoredLog log) {
    List<byte[]> records = List.of(Records.of(0, log.writes()));
    return new ReplayExport(0, () -> LogPages.of(records), 0, MatchIndex.Span.LATEST)
        .next()
        .readAll();
  }

  public boolean hasNext() {
    return hasNext;
  }

  /**
   * Returns the next file, once the one before has been read. Each begins with the snapshot that
   * ended the last, so no tick falls between two.
   *
   * @throws ReplayException if the log is empty, unreadable or too large
   */
  public ReplayStream next() {
    return pack(outline());
  }

  /** Returns, after the first file, whether the beginning had expired. */
  public boolean lacksBeginning() {
    return first != null && first.firstSequence > 0 && first.firstTick > firstTick;
  }

  private ReplayOutline outline() {
    try {
      var outline = new ReplayOutline(outlined, MAX_LOG_BYTES);
      first = first == null ? outline : first;
      hasNext = outline.isCutShort;
      ReplayFile.requireSize(outline.contentBytes);
      return outline;
    } catch (MalformedData malformed) {
      throw new ReplayException(
          "The room cannot be exported. " + malformed.getMessage(), malformed);
    }
  }

  private ReplayStream pack(ReplayOutline outline) {
    var out = new ByteWriter();
    out.writeFixedInt((int) outline.contentBytes);
    var pieces = new ArrayList<>(List.of(out.toByteArray()));
    var checksum = new CRC32();
    checksum.update(pieces.get(0));
    int restBytes = out.size();
    try (var packer = new ReplayPacker(outline, summed)) {
      for (byte[] piece = packer.next(); piece.length > 0; piece = packer.next()) {
        checksum.update(piece);
        restBytes += piece.length;
        if (restBytes <= SMALL_FILE_BYTES) {
          pieces.add(piece);
        }
      }
    }
    byte[] head = ReplayFile.head(restBytes, (int) checksum.getValue());
    pieces.add(0, head);
    long length = (long) head.length + restBytes;
    // A file that another follows must take the third cursor to where that one begins.
    if (restBytes <= SMALL_FILE_BYTES && !outline.isCutShort) {
      return new ReplayStream(length, length, pieces, null);
    }
    // A page, a record in it, and the state in that.
    long heldBytes =
        PACKER_BYTES
            + 3 * summed.largestPageBytes()
            + (long) OUTLINE_BYTES_PER_SEGMENT * outline.segmentCount();
    return new ReplayStream(
        length, heldBytes, pieces.subList(0, 2), new ReplayPacker(outline, sent));
  }
}
