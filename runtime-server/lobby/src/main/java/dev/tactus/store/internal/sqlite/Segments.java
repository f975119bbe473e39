package dev.tactus.store.internal.sqlite;

import static java.util.stream.Collectors.groupingBy;

import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.store.Retention;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.sqlite.Journal.Piece;
import dev.tactus.store.internal.sqlite.Journal.Role;
import java.util.List;
import java.util.Optional;

/** Where records end up: sorted by room, in segments that each begin with a snapshot. */
final class Segments {
  private static final int MAX_REMOVALS_AT_ONCE = 500;

  private record Finished(long id, long roomId, long size, long finishedAt) {}

  private final Database database;

  Segments(Database database) {
    this.database = database;
  }

  /** Moves the journal's rows before {@code endRowId} here, damaged bytes and all. */
  void absorbJournal(long endRowId) {
    database.atomically(
        () -> {
          Journal.read(database, endRowId).stream()
              .collect(groupingBy(Piece::roomId))
              .forEach(this::absorb);
          database.execute("DELETE FROM journal WHERE id < ?", endRowId);
        });
  }

  /** Returns the records of a room's last segment. */
  List<byte[]> readLast(long roomId) {
    return last(roomId).map(segment -> read(roomId, segment)).orElse(List.of());
  }

  /** Returns a room's segments, oldest first. */
  List<Long> of(long roomId) {
    return database.query(
        "SELECT id FROM segments WHERE room = ? ORDER BY id", row -> row.getLong(1), roomId);
  }

  long bytesOf(long roomId) {
    return database.number("SELECT sum(size) FROM segments WHERE room = ?", roomId).orElseThrow();
  }

  List<byte[]> read(long roomId, long segment) {
    List<byte[]> chunks =
        database.query(
            "SELECT records FROM chunks WHERE segment = ? ORDER BY id",
            row -> Database.bytes(row, 1),
            segment);
    long expected =
        database.number("SELECT size FROM segments WHERE id = ?", segment).orElseThrow();
    long found = chunks.stream().mapToLong(chunk -> chunk.length).sum();
    if (found != expected) {
      throw new DamagedRecord(roomId, "it has " + found + " bytes where " + expected + " were put");
    }
    return chunks;
  }

  /** Removes some of the oldest history, if any is past the limits. */
  void expire(Retention retention) {
    long oldestKept = System.currentTimeMillis() - retention.maxAge().toMillis();
    database.atomically(
        () -> {
          long size = database.number("SELECT history_size FROM totals").orElseThrow();
          for (int removed = 0; removed < MAX_REMOVALS_AT_ONCE; removed++) {
            Finished oldest = oldestFinished().orElse(null);
            if (oldest == null
                || (size <= retention.maxBytes() && oldest.finishedAt >= oldestKept)) {
              return;
            }
            remove(oldest);
            size -= oldest.size;
          }
        });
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
        .number("INSERT INTO segments (room) VALUES (?) RETURNING id", roomId)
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

  private Optional<Finished> oldestFinished() {
    return database
        .query(
            """
            SELECT id, room, size, finished_at FROM segments WHERE finished_at IS NOT NULL
            ORDER BY finished_at, id LIMIT 1\
            """,
            row -> new Finished(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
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
