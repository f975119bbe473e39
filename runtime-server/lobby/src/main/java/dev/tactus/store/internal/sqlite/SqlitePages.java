package dev.tactus.store.internal.sqlite;

import dev.tactus.store.spi.DamagedRecord;
import dev.tactus.store.spi.LogPages;
import java.util.ArrayList;
import java.util.List;

/** Reads a room's chunks in order, and then what the journal has of it. */
final class SqlitePages implements LogPages {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Chunk(long id, byte[] records) {}

  private final Database database;
  private final long roomId;
  private final boolean readsJournal;
  private long segment;
  private long chunk;
  private long bytesOfSegment;
  private boolean ended;

  /** Begins with {@code segment}, or with the room's first if that is 0. */
  SqlitePages(Database database, long roomId, long segment, boolean readsJournal) {
    this.database = database;
    this.roomId = roomId;
    this.segment = segment;
    this.readsJournal = readsJournal;
  }

  /** Call it in a transaction, unless nothing writes meanwhile. */
  @Override
  public List<byte[]> next() {
    var page = new ArrayList<byte[]>();
    for (long bytes = 0; bytes < PAGE_BYTES && !ended; ) {
      List<Chunk> next =
          database.query(
              """
              SELECT chunks.id, records FROM chunks JOIN segments ON segments.id = segment
              WHERE segment = ? AND room = ? AND chunks.id > ? ORDER BY chunks.id LIMIT 1\
              """,
              row -> new Chunk(row.getLong(1), Database.bytes(row, 2)),
              segment,
              roomId,
              chunk);
      if (next.isEmpty()) {
        leaveSegment(page);
      } else {
        byte[] records = next.get(0).records();
        chunk = next.get(0).id();
        page.add(records);
        bytes += records.length;
        bytesOfSegment += records.length;
      }
    }
    return page;
  }

  private void leaveSegment(List<byte[]> page) {
    if (segment != 0) {
      long expected =
          database
              .number("SELECT size FROM segments WHERE id = ? AND room = ?", segment, roomId)
              .orElseThrow(LogPages::expired);
      if (bytesOfSegment != expected) {
        throw new DamagedRecord(
            roomId, "it has " + bytesOfSegment + " bytes where " + expected + " were put");
      }
    }
    segment = new Segments(database).firstAfter(roomId, segment).orElse(0L);
    chunk = 0;
    bytesOfSegment = 0;
    ended = segment == 0;
    if (ended && readsJournal) {
      for (Journal.Extent row : Journal.extents(database, Long.MAX_VALUE)) {
        Journal.read(database, row.rowId()).stream()
            .filter(piece -> piece.roomId() == roomId)
            .forEach(piece -> page.add(piece.records()));
      }
    }
  }
}
