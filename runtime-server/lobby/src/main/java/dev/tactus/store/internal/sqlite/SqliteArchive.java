package dev.tactus.store.internal.sqlite;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.Checksums;
import dev.tactus.store.internal.LogPages;
import dev.tactus.store.internal.RoomArchive;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a store's database through a connection of its own, which never holds up the writer. */
public final class SqliteArchive implements RoomArchive {
  private final Database database;
  private final Map<Long, String> owners;
  private final boolean isFrozen;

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
    database = Layout.connectReadOnly(folder);
    if (isFrozen) {
      database.execute("BEGIN");
    }
  }

  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return rooms("id < ? ORDER BY id DESC LIMIT " + PAGE_ROOMS, id);
  }

  @Override
  public Optional<StoredRoom> newest(RoomName name) {
    return rooms("game = ? AND name = ? ORDER BY id DESC LIMIT 1", name.game(), name.name())
        .stream()
        .findFirst();
  }

  List<StoredRoom> openRooms() {
    // Sorted here: with ORDER BY, SQLite would scan the closed rooms too.
    return rooms("closed_at IS NULL").stream()
        .sorted(Comparator.comparingLong(StoredRoom::id))
        .toList();
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    var pages = new SqlitePages(database, roomId, 0, true);
    return rooms("id = ?", roomId).stream().findFirst().map(room -> () -> nextOf(pages));
  }

  private synchronized List<byte[]> nextOf(SqlitePages pages) {
    return isFrozen ? pages.next() : database.inTransaction(pages::next);
  }

  private synchronized List<StoredRoom> rooms(String condition, Object... values) {
    return database.query(
        "SELECT id, game, name, listing, created_at, closed_at FROM rooms WHERE " + condition,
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
}
