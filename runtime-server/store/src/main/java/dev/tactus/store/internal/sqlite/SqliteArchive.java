package dev.tactus.store.internal.sqlite;

import dev.tactus.store.RoomArchive;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredLog;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.Checksums;
import dev.tactus.store.internal.Records;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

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
  public CompletableFuture<List<StoredRoom>> history() {
    return CompletableFuture.supplyAsync(() -> rooms(true, Map.of()), Runnable::run);
  }

  @Override
  public CompletableFuture<Optional<StoredLog>> read(long roomId) {
    return CompletableFuture.supplyAsync(() -> log(roomId, Records.MAX_READ_BYTES), Runnable::run);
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
                .map(id -> newest(id, maxBytes)));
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

  private StoredLog newest(long roomId, long maxBytes) {
    var pieces = new ArrayList<>(new Segments(database).readNewest(roomId, maxBytes));
    for (Journal.Piece piece : Journal.read(database, Long.MAX_VALUE)) {
      if (piece.roomId() == roomId) {
        pieces.add(piece.records());
      }
    }
    return Records.read(roomId, pieces);
  }
}
