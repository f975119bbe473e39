package dev.tactus.store.internal.sqlite;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.Checksums;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.LogTooLong;
import dev.tactus.store.internal.Records;
import dev.tactus.store.internal.RoomArchive;
import dev.tactus.store.internal.StoredLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a store's database through a connection of its own, which never holds up the writer. */
public final class SqliteArchive implements RoomArchive {
  private final Database database;

  /** Opens the database in {@code folder}, which must be there. */
  public SqliteArchive(Path folder) {
    Path file = Layout.fileIn(folder);
    if (!Files.exists(file)) {
      throw new StoreException(
          "No rooms are stored in " + folder + ": it has no " + file.getFileName());
    }
    database = new Database(file, true);
    try {
      Layout.check(database);
    } catch (StoreException refusal) {
      database.close();
      throw refusal;
    }
  }

  @Override
  public List<StoredRoom> history() {
    return rooms(true, Map.of());
  }

  /** A segment at a time, in one transaction, so that none expires before its turn. */
  @Override
  public synchronized void read(long roomId, Consumer<StoredLog> stretches) {
    database.atomically(() -> readSegments(roomId, stretches));
  }

  synchronized List<StoredRoom> rooms(boolean closedToo, Map<Long, String> owners) {
    List<StoredRoom> rooms =
        database.query(
            "SELECT id, game, name, listing, created_at, closed_at FROM rooms"
                + (closedToo ? "" : " WHERE closed_at IS NULL"),
            row ->
                new StoredRoom(
                    row.getLong(1),
                    new RoomName(row.getString(2), row.getString(3)),
                    row.getString(4),
                    owners.get(row.getLong(1)),
                    Instant.ofEpochMilli(row.getLong(5)),
                    row.getObject(6) == null ? null : Instant.ofEpochMilli(row.getLong(6))));
    // Sorted here: with ORDER BY, SQLite would scan the closed rooms too.
    return rooms.stream().sorted(Comparator.comparingLong(StoredRoom::id)).toList();
  }

  synchronized Optional<StoredLog> log(long roomId, long maxBytes) {
    return database.inTransaction(
        () ->
            database
                .number("SELECT id FROM rooms WHERE id = ?", roomId)
                .map(id -> whole(id, maxBytes)));
  }

  synchronized Optional<byte[]> blob(String key) {
    return database
        .query("SELECT bytes FROM blobs WHERE key = ?", row -> Database.bytes(row, 1), key)
        .stream()
        .findFirst()
        .map(stored -> Checksums.openBlob(key, stored));
  }

  @Override
  public synchronized void close() {
    database.close();
  }

  private StoredLog whole(long roomId, long maxBytes) {
    if (new Segments(database).bytesOf(roomId) > maxBytes) {
      throw new LogTooLong(roomId, maxBytes);
    }
    var stretches = new ArrayList<StoredLog>();
    readSegments(roomId, stretches::add);
    return new StoredLog(
        stretches.stream().flatMap(stretch -> stretch.writes().stream()).toList(),
        stretches.get(stretches.size() - 1).horizon());
  }

  /** The last stretch goes on into the journal, and is there even if it is empty. */
  private void readSegments(long roomId, Consumer<StoredLog> stretches) {
    var segments = new Segments(database);
    var pieces = new ArrayList<byte[]>();
    long nextSequence = 0;
    for (long segment : segments.of(roomId)) {
      if (!pieces.isEmpty()) {
        StoredLog stretch = following(roomId, nextSequence, pieces);
        nextSequence = stretch.nextSequence();
        stretches.accept(stretch);
        pieces.clear();
      }
      pieces.addAll(segments.read(roomId, segment));
    }
    for (Journal.Piece piece : Journal.read(database, Long.MAX_VALUE)) {
      if (piece.roomId() == roomId) {
        pieces.add(piece.records());
      }
    }
    stretches.accept(following(roomId, nextSequence, pieces));
  }

  /** Reads a stretch that must begin at {@code sequence}, unless that is 0. */
  private static StoredLog following(long roomId, long sequence, List<byte[]> pieces) {
    StoredLog stretch = Records.read(roomId, pieces);
    if (sequence > 0 && stretch.nextSequence() - stretch.writes().size() != sequence) {
      throw new DamagedRecord(roomId, "record " + sequence + " is missing");
    }
    return stretch;
  }
}
