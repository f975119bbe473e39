package dev.tactus.store.internal.sqlite;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.Checksums;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.Setback;
import dev.tactus.store.spi.Swap;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps rooms in one SQLite file. The folder's lock is the lease on all of them. */
public final class SqliteBackend implements Backend {
  // Commits wait while the journal is absorbed, so it stays small.
  private static final int MAX_JOURNAL_BYTES = 1 << 20;
  private static final long MAX_JOURNAL_AGE_NANOS = SECONDS.toNanos(10);

  /** A journal that grows faster than it is tidied is absorbed by the commits themselves. */
  private static final int OVERDUE_JOURNAL_BYTES = 4 << 20;

  /** History gives way to keep this much free, or a quarter of a smaller disk. */
  private static final long RESERVE_BYTES = 128 << 20;

  /** With less free, the disk counts as full even while nothing is written. */
  private static final long LEAST_FREE_BYTES = 1 << 20;

  final Database database;
  private final Disk disk;
  private final Database unsynced;
  private final FolderLock lock;
  private final Segments segments;
  private final SqliteIndex index;
  private final SqliteArchive archive;
  private final Map<Long, String> owners = new ConcurrentHashMap<>();
  private final Set<Long> releasedInJournal = new HashSet<>();

  /** Rooms that were claimed while dormant, and have yet to write. */
  private final Set<Long> waking = new HashSet<>();

  private long nextRowId;
  private long journalBytes;
  private long absorbedAtNanos = System.nanoTime();
  private boolean roomClosedInJournal;
  private long lastEpoch;

  private SqliteBackend(Path folder, FolderLock lock, Database database, Disk disk) {
    this.disk = disk;
    this.lock = lock;
    this.database = database;
    Tables.prepare(database);
    segments = new Segments(database);
    index = new SqliteIndex(database);
    segments.absorbJournal(Long.MAX_VALUE);
    expireBlobs();
    unsynced = Tables.connectUnsynced(database.file);
    archive = new SqliteArchive(folder, owners, false);
  }

  /** Locks the folder and opens its database, creating both if need be. */
  public static SqliteBackend open(Path folder) {
    return open(folder, Disk.holding(folder));
  }

  static SqliteBackend open(Path folder, Disk disk) {
    var lock = new FolderLock(folder);
    Database database = null;
    try {
      boolean damaged = WriteAheadLog.reportDamage(Tables.fileIn(folder));
      database = new Database(Tables.fileIn(folder), false);
      if (damaged) {
        // Or what was dropped would be found again after the next crash.
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
      }
      return new SqliteBackend(folder, lock, database, disk);
    } catch (RuntimeException failure) {
      try (lock) {
        if (database != null) {
          database.close();
        }
      }
      throw failure;
    }
  }

  @Override
  public Claim claim(RoomName name, boolean create, String address, Grantor grantor) {
    Optional<Long> found =
        database.number(
            "SELECT id FROM rooms WHERE game = ? AND name = ? AND closed_at IS NULL",
            name.game(),
            name.name());
    if (found.isEmpty() && !create) {
      return new Claim.Absent();
    }
    long roomId = found.orElseGet(() -> create(name));
    if (releasedInJournal.contains(roomId)) {
      absorbJournal();
    }
    Optional<Rest> rest =
        database
            .query(
                "SELECT rests_since, wakes_at FROM rooms WHERE id = ? AND wakes_at IS NOT NULL",
                row -> new Rest(row.getLong(1), row.getLong(2)),
                roomId)
            .stream()
            .findFirst();
    Claim granted = grantor.grant(roomId, ++lastEpoch, segments.tail(roomId), rest.orElse(null));
    rest.ifPresent(unused -> waking.add(roomId));
    owners.put(roomId, address);
    return granted;
  }

  /** An empty room is worth nothing, and the commit of its first snapshot syncs this too. */
  private long create(RoomName name) {
    return unsynced.inTransaction(
        () ->
            unsynced
                .number(
                    "INSERT INTO rooms (game, name, created_at) VALUES (?, ?, ?) RETURNING id",
                    name.game(),
                    name.name(),
                    System.currentTimeMillis())
                .orElseThrow());
  }

  @Override
  public Map<Long, Setback> commit(long number, List<Batch> batches) {
    if (journalBytes > OVERDUE_JOURNAL_BYTES) {
      absorbJournal();
    }
    if (batches.stream().allMatch(this::onlyAppends)) {
      // Nearly every commit: one statement, which is a transaction by itself.
      journalBytes += Journal.write(database, number, batches);
    } else {
      journalBytes +=
          database.inTransaction(
              () -> {
                batches.forEach(this::updateRoom);
                return Journal.write(database, number, batches);
              });
    }
    for (Batch batch : batches) {
      if (!waking.isEmpty() && (batch.endsRest() || batch.then() != Batch.Then.HOLD)) {
        waking.remove(batch.roomId());
      }
      if (batch.then() != Batch.Then.HOLD) {
        owners.remove(batch.roomId());
        releasedInJournal.add(batch.roomId());
        roomClosedInJournal |= batch.then() == Batch.Then.CLOSE;
      }
    }
    nextRowId = number + 1;
    return Map.of();
  }

  private boolean onlyAppends(Batch batch) {
    return batch.listing() == null
        && batch.account() == null
        && batch.then() == Batch.Then.HOLD
        && batch.entries().isEmpty()
        && (waking.isEmpty() || !waking.contains(batch.roomId()));
  }

  private void updateRoom(Batch batch) {
    batch.entries().forEach(index::apply);
    Rest rest = batch.rest();
    if (rest != null) {
      database.execute(
          "UPDATE rooms SET rests_since = ?, wakes_at = ? WHERE id = ?",
          rest.sinceMillis(),
          rest.untilMillis(),
          batch.roomId());
    } else if (batch.endsRest() && waking.contains(batch.roomId())) {
      database.execute(
          "UPDATE rooms SET rests_since = NULL, wakes_at = NULL WHERE id = ?", batch.roomId());
    }
    if (batch.account() != null) {
      segments.charge(batch.roomId(), batch.account());
    }
    if (batch.listing() != null) {
      database.execute(
          "UPDATE rooms SET listing = ? WHERE id = ?", batch.listing(), batch.roomId());
    }
    if (batch.then() == Batch.Then.CLOSE) {
      database.execute(
          "UPDATE rooms SET closed_at = ? WHERE id = ?",
          System.currentTimeMillis(),
          batch.roomId());
    }
  }

  @Override
  public List<Boolean> swap(List<Swap> swaps) {
    return database.inTransaction(() -> swaps.stream().map(index::swap).toList());
  }

  @Override
  public boolean remove(long roomId) {
    if (owners.containsKey(roomId)) {
      return false;
    }
    if (releasedInJournal.contains(roomId)) {
      absorbJournal();
    }
    database.atomically(
        () -> {
          segments.removeAll(roomId);
          database.execute("DELETE FROM rooms WHERE id = ?", roomId);
        });
    return true;
  }

  /**
   * Writes the file anew. Zeroing what is deleted would not do: SQLite also leaves copies behind
   * when it moves rows within a page.
   */
  @Override
  public void scrub() {
    database.execute("VACUUM");
    if (database.number("PRAGMA wal_checkpoint(TRUNCATE)").orElseThrow() != 0) {
      throw new StoreException(
          "Cannot clear " + database.file + "-wal while a backup or an export is reading it");
    }
  }

  @Override
  public boolean renew() {
    if (freeBytes() < LEAST_FREE_BYTES) {
      throw new StoreException("Cannot use " + database.file + ": the disk is full");
    }
    return false;
  }

  @Override
  public boolean tidy(Retention retention) {
    long shortBytes = Math.min(RESERVE_BYTES, disk.totalBytes() / 4) - freeBytes();
    long maxBytes = retention.maxBytes();
    if (shortBytes > 0) {
      maxBytes = Math.min(maxBytes, segments.historyBytes() - shortBytes);
    }
    boolean more = segments.expire(retention.maxAge(), maxBytes);
    boolean due =
        roomClosedInJournal || System.nanoTime() - absorbedAtNanos > MAX_JOURNAL_AGE_NANOS;
    if (journalBytes > (due ? 0 : MAX_JOURNAL_BYTES)) {
      absorbJournal();
    }
    return more;
  }

  /** Counts what expired history left free inside the file, which does not shrink. */
  private long freeBytes() {
    if (disk.totalBytes() == 0) {
      // Some file systems do not say.
      return Long.MAX_VALUE;
    }
    return disk.freeBytes()
        + database.number("PRAGMA freelist_count").orElseThrow()
            * database.number("PRAGMA page_size").orElseThrow();
  }

  private void absorbJournal() {
    // Not the row of a commit that is still being retried, or it could be stored twice.
    segments.absorbJournal(nextRowId);
    releasedInJournal.clear();
    roomClosedInJournal = false;
    journalBytes = 0;
    absorbedAtNanos = System.nanoTime();
  }

  /** A blob was in use until the start after the one that last put it, which is now at latest. */
  private void expireBlobs() {
    long now = System.currentTimeMillis();
    long oldestRoom =
        database.number("SELECT created_at FROM rooms ORDER BY id LIMIT 1").orElse(now);
    database.atomically(
        () -> {
          database.execute("DELETE FROM blobs WHERE retired_at < ?", oldestRoom);
          database.execute("UPDATE blobs SET retired_at = ? WHERE retired_at IS NULL", now);
        });
  }

  @Override
  public List<StoredRoom> list() {
    return archive.openRooms();
  }

  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return archive.roomsBefore(id);
  }

  @Override
  public Optional<StoredRoom> room(long id) {
    return archive.room(id);
  }

  @Override
  public List<IndexEntry> entries(String fromKey, String beforeKey, int limit) {
    return archive.entries(fromKey, beforeKey, limit);
  }

  @Override
  public List<RoomName> dueRooms(long nowMillis, int skip, int limit) {
    return archive.dueRooms(nowMillis, skip, limit);
  }

  @Override
  public boolean hasIndexOfNames() {
    return true;
  }

  @Override
  public Optional<StoredRoom> newest(RoomName name) {
    return archive.newest(name);
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    return archive.log(roomId);
  }

  @Override
  public void putBlob(String key, byte[] bytes) {
    database.execute(
        "INSERT OR REPLACE INTO blobs VALUES (?, NULL, ?)", key, Checksums.seal(bytes));
  }

  @Override
  public Optional<byte[]> blob(String key) {
    return archive.blob(key);
  }

  @Override
  public void close() {
    // The writer closes last, which lets it merge the write-ahead log into the file.
    try (lock;
        database;
        unsynced) {
      archive.close();
    }
  }
}
