package dev.tactus.store.internal.sqlite;

import static java.util.stream.Collectors.groupingBy;

import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.store.internal.sqlite.Journal.Piece;
import dev.tactus.store.internal.sqlite.Journal.Role;
import dev.tactus.store.spi.LogPages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where records end up: sorted by room, in segments that each begin with a snapshot. */
final class Segments {
  private static final int MAX_REMOVALS_AT_ONCE = 500;

  /** Keeps a transaction's memory and its share of the write-ahead log small. */
  private static final int MAX_BYTES_AT_ONCE = 4 << 20;

  private record Finished(long id, long roomId, long size, long finishedAt) {}

  private final Database database;

  Segments(Database database) {
    this.database = database;
  }

  /** Moves the journal's rows before {@code endRowId} here, damaged bytes and all. */
  void absorbJournal(long endRowId) {
    Iterator<Journal.Extent> rows = Journal.extents(database, endRowId).iterator();
    while (rows.hasNext()) {
      database.atomically(() -> absorbSome(rows));
    }
  }

  private void absorbSome(Iterator<Journal.Extent> rows) {
    var pieces = new ArrayList<Piece>();
    long lastRowId = 0;
    for (long bytes = 0; bytes < MAX_BYTES_AT_ONCE && rows.hasNext(); ) {
      Journal.Extent row = rows.next();
      pieces.addAll(Journal.read(database, row.rowId()));
      bytes += row.bytes();
      lastRowId = row.rowId();
    }
    // In the order of their rooms' first pieces, which is the order in which history ages.
    pieces.stream()
        .collect(groupingBy(Piece::roomId, LinkedHashMap::new, Collectors.toList()))
        .forEach(this::absorb);
    database.execute("DELETE FROM journal WHERE id <= ?", lastRowId);
  }

  /** Begins to read a room's last segment, which must have nothing in the journal. */
  LogPages tail(long roomId) {
    return last(roomId)
        .<LogPages>map(segment -> new SqlitePages(database, roomId, segment, false))
        .orElse(List::of);
  }

  Optional<Long> firstAfter(long roomId, long segment) {
    return database.number(
        "SELECT id FROM segments WHERE room = ? AND id > ? ORDER BY id LIMIT 1", roomId, segment);
  }

  void charge(long roomId, int account) {
    database.execute("UPDATE rooms SET account = ? WHERE id = ?", account, roomId);
    database.execute(
        "UPDATE segments SET account = ?1 WHERE room = ?2 AND account != ?1", account, roomId);
  }

  long historyBytes() {
    return database.number("SELECT history_size FROM totals").orElseThrow();
  }

  /** Removes some history, if any is past the limits, and returns whether more is. */
  boolean expire(Duration maxAge, long maxBytes) {
    long oldestKept = System.currentTimeMillis() - maxAge.toMillis();
    return database.inTransaction(
        () -> {
          long size = historyBytes();
          long enough = size - 4L * MAX_BYTES_AT_ONCE;
          for (int removed = 0; removed < MAX_REMOVALS_AT_ONCE && size > enough; removed++) {
            Optional<Finished> next = oldest("finished_at < ?", oldestKept);
            if (next.isEmpty() && size > maxBytes) {
              next = oldestOfLargestAccount();
            }
            if (next.isEmpty()) {
              return false;
            }
            remove(next.get());
            size -= next.get().size;
          }
          return true;
        });
  }

  /**
   * Removes all of a room's log, which must have nothing in the journal. Call it in a transaction.
   */
  void removeAll(long roomId) {
    database.execute(
        """
        UPDATE totals SET history_size = history_size
          - (SELECT coalesce(sum(size), 0) FROM segments WHERE room = ? AND finished_at IS NOT NULL)\
        """,
        roomId);
    database.execute(
        "DELETE FROM chunks WHERE segment IN (SELECT id FROM segments WHERE room = ?)", roomId);
    database.execute("DELETE FROM segments WHERE room = ?", roomId);
  }

  private void absorb(long roomId, List<Piece> pieces) {
    var chunk = new ByteWriter();
    for (int at = 0; at < pieces.size(); at++) {
      Piece piece = pieces.get(at);
      if (piece.role() == Role.BEGINS_SEGMENT || piece.role() == Role.CLOSES_ROOM) {
        append(roomId, chunk);
        last(roomId).ifPresent(segment -> finish(roomId, segment));
      }
      if (piece.role() == Role.BEGINS_SEGMENT) {
        begin(roomId);
      } else if (piece.role() == Role.CLOSES_ROOM) {
        forgetIfEmpty(roomId);
      }
      boolean replaced = at + 1 < pieces.size() && pieces.get(at + 1).role() != Role.CLOSES_ROOM;
      if (piece.role() != Role.ONLY_HORIZON || !replaced) {
        chunk.writeAll(piece.records());
      }
      if (chunk.size() >= LogPages.PAGE_BYTES) {
        append(roomId, chunk);
      }
    }
    append(roomId, chunk);
  }

  private void append(long roomId, ByteWriter chunk) {
    if (chunk.size() > 0) {
      // Only damage comes before a room's first snapshot.
      long segment = last(roomId).orElseGet(() -> begin(roomId));
      database.execute(
          "INSERT INTO chunks (segment, records) VALUES (?, ?)", segment, chunk.toByteArray());
      database.execute("UPDATE segments SET size = size + ? WHERE id = ?", chunk.size(), segment);
      chunk.clear();
    }
  }

  private long begin(long roomId) {
    return database
        .number(
            """
            INSERT INTO segments (room, account)
            VALUES (?1, coalesce((SELECT account FROM rooms WHERE id = ?1), 0)) RETURNING id\
            """,
            roomId)
        .orElseThrow();
  }

  private void finish(long roomId, long segment) {
    // Never before the room's earlier segments, which must expire first even if the clock jumps.
    database.execute(
        """
        UPDATE segments SET finished_at = max(?, coalesce(
          (SELECT finished_at FROM segments WHERE room = ? AND id < ? ORDER BY id DESC LIMIT 1), 0))
        WHERE id = ?\
        """,
        System.currentTimeMillis(),
        roomId,
        segment,
        segment);
    database.execute(
        "UPDATE totals SET history_size = history_size + (SELECT size FROM segments WHERE id = ?)",
        segment);
  }

  private Optional<Long> last(long roomId) {
    return database.number(
        "SELECT id FROM segments WHERE room = ? ORDER BY id DESC LIMIT 1", roomId);
  }

  private Optional<Finished> oldestOfLargestAccount() {
    return database
        .number("SELECT id FROM accounts ORDER BY size DESC LIMIT 1")
        .flatMap(account -> oldest("account = ?", account))
        // An older version charges its segments to nobody, and a log must lose its beginning first.
        .flatMap(segment -> firstAfter(segment.roomId, 0))
        .flatMap(segment -> oldest("id = ?", segment));
  }

  private Optional<Finished> oldest(String condition, long value) {
    return database
        .query(
            "SELECT id, room, size, finished_at FROM segments WHERE finished_at IS NOT NULL AND "
                + condition
                + " ORDER BY finished_at, id LIMIT 1",
            row -> new Finished(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
            value)
        .stream()
        .findFirst();
  }

  private void remove(Finished segment) {
    database.execute("DELETE FROM chunks WHERE segment = ?", segment.id);
    database.execute("DELETE FROM segments WHERE id = ?", segment.id);
    database.execute("UPDATE totals SET history_size = history_size - ?", segment.size);
    forgetIfEmpty(segment.roomId);
  }

  private void forgetIfEmpty(long roomId) {
    if (last(roomId).isEmpty()) {
      database.execute("DELETE FROM rooms WHERE id = ? AND closed_at IS NOT NULL", roomId);
    }
  }
}
