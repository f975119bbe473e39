package dev.tactus.store.internal.sqlite;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Checksums;
import dev.tactus.store.spi.CopySource;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.Rest;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a store's database through a connection of its own, which never holds up the writer. */
public final class SqliteArchive implements CopySource {
  private final Database database;
  private final Map<Long, String> owners;
  private final boolean isFrozen;

  /** False for a file that only an earlier version has written. */
  private final boolean hasIndex;

  /**
   * Opens the database in {@code folder}, which must be there, and shows it as it is now for as
   * long as it stays open.
   */
  public SqliteArchive(Path folder) {
    this(folder, Map.of(), true);
  }

  SqliteArchive(Path folder, Map<Long, String> owners, boolean isFrozen) {
    this.owners = owners;
    this.isFrozen = isFrozen;
    database = Tables.connectReadOnly(folder);
    hasIndex = Tables.has(database, "entries");
    if (isFrozen) {
      database.execute("BEGIN");
    }
  }

  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return rooms("WHERE id < ? ORDER BY id DESC LIMIT " + PAGE_ROOMS, id);
  }

  @Override
  public Optional<StoredRoom> newest(RoomName name) {
    return rooms("WHERE game = ? AND name = ? ORDER BY id DESC LIMIT 1", name.game(), name.name())
        .stream()
        .findFirst();
  }

  List<StoredRoom> openRooms() {
    return rooms("INDEXED BY awake_rooms WHERE closed_at IS NULL AND wakes_at IS NULL ORDER BY id");
  }

  synchronized List<RoomName> dueRooms(long nowMillis, int skip, int limit) {
    return database.query(
        "SELECT game, name FROM rooms WHERE wakes_at <= ? ORDER BY wakes_at LIMIT ? OFFSET ?",
        row -> new RoomName(row.getString(1), row.getString(2)),
        nowMillis,
        limit,
        skip);
  }

  @Override
  public Optional<StoredRoom> room(long id) {
    return rooms("WHERE id = ?", id).stream().findFirst();
  }

  @Override
  public synchronized List<IndexEntry> entries(String fromKey, String beforeKey, int limit) {
    if (!hasIndex) {
      return List.of();
    }
    return database.query(
        "SELECT key, room, value FROM entries WHERE key >= ? AND key < ? ORDER BY key LIMIT ?",
        row -> new IndexEntry(row.getString(1), row.getLong(2), Database.bytes(row, 3)),
        fromKey,
        beforeKey,
        limit);
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    var pages = new SqlitePages(database, roomId, 0, true);
    return room(roomId).map(room -> () -> nextOf(pages));
  }

  private synchronized List<byte[]> nextOf(SqlitePages pages) {
    return isFrozen ? pages.next() : database.inTransaction(pages::next);
  }

  private synchronized List<StoredRoom> rooms(String choice, Object... values) {
    return database.query(
        "SELECT id, game, name, listing, created_at, closed_at FROM rooms " + choice,
        row ->
            new StoredRoom(
                row.getLong(1),
                new RoomName(row.getString(2), row.getString(3)),
                row.getString(4),
                owners.get(row.getLong(1)),
                Instant.ofEpochMilli(row.getLong(5)),
                row.getObject(6) == null ? null : Instant.ofEpochMilli(row.getLong(6))),
        values);
  }

  @Override
  public synchronized Optional<Rest> restOf(long roomId) {
    if (!hasIndex) {
      return Optional.empty();
    }
    return database
        .query(
            "SELECT rests_since, wakes_at FROM rooms WHERE id = ? AND wakes_at IS NOT NULL",
            row -> new Rest(row.getLong(1), row.getLong(2)),
            roomId)
        .stream()
        .findFirst();
  }

  @Override
  public synchronized List<String> keysOf(long roomId) {
    return hasIndex
        ? database.query(
            "SELECT key FROM entries WHERE room = ? AND room > 0", row -> row.getString(1), roomId)
        : List.of();
  }

  @Override
  public synchronized List<String> blobKeys() {
    return database.query("SELECT key FROM blobs", row -> row.getString(1));
  }

  @Override
  public synchronized Optional<byte[]> blob(String key) {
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
}
