package dev.tactus.postgres.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.Checksums;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.Records;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.StoredNode;
import dev.tactus.store.spi.Swap;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps rooms in PostgreSQL, through the functions of schema.sql. */
public final class PostgresBackend extends ClusterBackend {
  private static final String ROOMS =
      """
      SELECT id, game, name, listing, CASE WHEN address IS NOT NULL AND tactus.lives(node) THEN address END,
        created_at, closed_at
      FROM tactus.rooms WHERE
      """;

  private record Run(long roomId, List<RoomWrite> writes) {
    long sequence() {
      return writes.get(0).sequence();
    }

    boolean isSnapshot() {
      return writes.get(0).kind() == RoomWrite.Kind.SNAPSHOT;
    }
  }

  private final PostgresLink writer;
  private final PostgresLink reader;
  private final Set<String> usedBlobs = new HashSet<>();

  /** Connects, and checks the server. One that only reads does not become a node. */
  public PostgresBackend(Server server) {
    try (var probe = new PostgresLink(server)) {
      Tables.prepare(probe, server);
    }
    writer = new PostgresLink(server);
    reader = new PostgresLink(server);
  }

  @Override
  protected Answer take(RoomName name, boolean create, String address, long highestNumber) {
    List<Answer> found =
        writer.query(
            """
            SELECT node, address, id, epoch, last_snapshot, end_mark, rests_since, wakes_at
            FROM tactus.claim(?, ?, ?, ?, ?, ?, ?)
            """,
            this::answerOf,
            node,
            LEASE_MILLIS,
            name.game(),
            name.name(),
            create,
            address,
            highestNumber);
    return found.isEmpty() ? new Denied(new Claim.Absent()) : found.get(0);
  }

  private Answer answerOf(ResultSet room) throws SQLException {
    if (!room.getString(1).equals(node)) {
      return new Denied(new Claim.Taken(room.getString(2)));
    }
    long roomId = room.getLong(3);
    byte[] end = room.getBytes(6);
    return new Owned(
        roomId,
        room.getLong(4),
        end,
        new PostgresLog(writer, roomId, room.getLong(5), end),
        room.getObject(8) == null ? null : new Rest(room.getLong(7), room.getLong(8)));
  }

  @Override
  protected Map<Long, Rejection> append(long number, List<Append> appends) {
    List<Batch> batches = appends.stream().map(Append::batch).toList();
    var runs = new ArrayList<Run>();
    long[] lastSnapshots = new long[batches.size()];
    for (int at = 0; at < batches.size(); at++) {
      for (List<RoomWrite> writes : batches.get(at).runsWithoutHorizons()) {
        var run = new Run(batches.get(at).roomId(), writes);
        runs.add(run);
        lastSnapshots[at] = run.isSnapshot() ? run.sequence() : lastSnapshots[at];
      }
    }
    var entries = new EntryColumns();
    batches.forEach(batch -> entries.add(batch.roomId(), batch.entries()));
    var rejections = new HashMap<Long, Rejection>();
    writer
        .query(
            "SELECT * FROM tactus.append(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            PostgresBackend::rejectionOf,
            node,
            number,
            batches.stream().mapToLong(Batch::roomId).toArray(),
            batches.stream().mapToLong(Batch::epoch).toArray(),
            appends.stream().map(Append::expectedEnd).toArray(byte[][]::new),
            appends.stream().map(Append::end).toArray(byte[][]::new),
            lastSnapshots,
            batches.stream().map(batch -> storable(batch.listing())).toArray(String[]::new),
            batches.stream().mapToInt(it -> Objects.requireNonNullElse(it.account(), -1)).toArray(),
            batches.stream().map(batch -> batch.then().name()).toArray(String[]::new),
            batches.stream()
                .map(it -> it.rest() == null ? null : it.rest().sinceMillis())
                .toArray(Long[]::new),
            batches.stream()
                .map(it -> it.rest() == null ? null : it.rest().untilMillis())
                .toArray(Long[]::new),
            runs.stream().mapToLong(Run::roomId).toArray(),
            runs.stream().mapToLong(Run::sequence).toArray(),
            runs.stream().map(Run::isSnapshot).toArray(Boolean[]::new),
            runs.stream().map(run -> Records.of(run.roomId(), run.writes())).toArray(byte[][]::new),
            entries.owners(),
            entries.keys(),
            entries.rooms(),
            entries.values())
        .forEach(found -> rejections.put(found.getKey(), found.getValue()));
    return rejections;
  }

  private static Map.Entry<Long, Rejection> rejectionOf(ResultSet row) throws SQLException {
    byte[] end = row.getBytes(2);
    return Map.entry(row.getLong(1), end == null ? new NotOwned() : new EndsElsewhere(end));
  }

  /** PostgreSQL's text cannot hold the character 0, and would fail the whole commit. */
  private static @Nullable String storable(@Nullable String text) {
    return text == null ? null : text.replace('\0', '?');
  }

  @Override
  protected Optional<byte[]> retake(long roomId, long epoch, RoomName name, String address) {
    return writer
        .query(
            "SELECT tactus.reclaim(?, ?, ?, ?, ?, ?)",
            row -> Optional.ofNullable(row.getBytes(1)),
            node,
            roomId,
            epoch,
            name.game(),
            name.name(),
            address)
        .get(0);
  }

  @Override
  protected long renewLease(long number) {
    return writer
        .query(
            "SELECT tactus.renew(?, ?, ?, ?)",
            row -> row.getLong(1),
            node,
            LEASE_MILLIS,
            number,
            usedBlobs.toArray(String[]::new))
        .get(0);
  }

  @Override
  protected long connections() {
    return writer.connections();
  }

  @Override
  public boolean tidy(Retention retention) {
    return writer
        .query(
            "SELECT tactus.tidy(?, ?)",
            row -> row.getBoolean(1),
            retention.maxAge().toMillis(),
            retention.maxBytes())
        .get(0);
  }

  @Override
  public List<StoredRoom> list() {
    return rooms("closed_at IS NULL AND wakes_at IS NULL ORDER BY id");
  }

  @Override
  public Optional<StoredRoom> room(long id) {
    return rooms("id = ?", id).stream().findFirst();
  }

  @Override
  public List<RoomName> dueRooms(long nowMillis, int skip, int limit) {
    return reader.query(
        "SELECT game, name FROM tactus.rooms WHERE wakes_at <= ? ORDER BY wakes_at OFFSET ? LIMIT ?",
        row -> new RoomName(row.getString(1), row.getString(2)),
        nowMillis,
        skip,
        limit);
  }

  @Override
  public Optional<Rest> restOf(long roomId) {
    return reader
        .query(
            "SELECT rests_since, wakes_at FROM tactus.rooms WHERE id = ? AND wakes_at IS NOT NULL",
            row -> new Rest(row.getLong(1), row.getLong(2)),
            roomId)
        .stream()
        .findFirst();
  }

  @Override
  public List<IndexEntry> entries(String fromKey, String beforeKey, int limit) {
    return reader.query(
        "SELECT key, room, value FROM tactus.entries WHERE key >= ? AND key < ? ORDER BY key LIMIT ?",
        row -> new IndexEntry(row.getString(1), row.getLong(2), row.getBytes(3)),
        fromKey,
        beforeKey,
        limit);
  }

  @Override
  public List<String> keysOf(long roomId) {
    return reader.query(
        "SELECT key FROM tactus.entries WHERE room = ?", row -> row.getString(1), roomId);
  }

  @Override
  public List<Boolean> swap(List<Swap> swaps) {
    var entries = new EntryColumns();
    for (int at = 0; at < swaps.size(); at++) {
      entries.add(at + 1L, swaps.get(at).entries());
    }
    return writer.query(
        "SELECT * FROM tactus.swap(?, ?, ?, ?, ?)",
        row -> row.getBoolean(1),
        swaps.stream().map(Swap::expectedKey).toArray(String[]::new),
        entries.owners(),
        entries.keys(),
        entries.rooms(),
        entries.values());
  }

  @Override
  public boolean remove(long roomId) {
    return writer.query("SELECT tactus.remove(?)", row -> row.getBoolean(1), roomId).get(0);
  }

  /** The server's files are its operator's, and keep what was removed until it reuses the space. */
  @Override
  public void scrub() {}

  @Override
  public void adopt(StoredRoom room) {
    Instant closedAt = room.closedAt();
    writer.execute(
        """
        INSERT INTO tactus.rooms AS old (id, game, name, created_at) VALUES (?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET closed_at = ? WHERE old.closed_at IS NOT NULL\
        """,
        room.id(),
        room.name().game(),
        room.name().name(),
        room.createdAt().atOffset(ZoneOffset.UTC),
        Objects.requireNonNullElse(closedAt, room.createdAt()).atOffset(ZoneOffset.UTC));
    writer.execute("UPDATE tactus.counter SET last = ? WHERE last < ?", room.id(), room.id());
  }

  @Override
  public List<String> blobKeys() {
    return reader.query("SELECT key FROM tactus.blobs", row -> row.getString(1));
  }

  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return rooms("id < ? ORDER BY id DESC LIMIT " + PAGE_ROOMS, id);
  }

  @Override
  public boolean hasIndexOfNames() {
    return true;
  }

  @Override
  public Optional<StoredRoom> newest(RoomName name) {
    return rooms(
            "game = ? AND name = ? ORDER BY id DESC LIMIT 1",
            storable(name.game()),
            storable(name.name()))
        .stream()
        .findFirst();
  }

  private List<StoredRoom> rooms(String condition, @Nullable Object... values) {
    return reader.query(
        ROOMS + condition,
        row -> {
          Timestamp closedAt = row.getTimestamp(7);
          return new StoredRoom(
              row.getLong(1),
              new RoomName(row.getString(2), row.getString(3)),
              row.getString(4),
              row.getString(5),
              row.getTimestamp(6).toInstant(),
              closedAt == null ? null : closedAt.toInstant());
        },
        values);
  }

  @Override
  public List<StoredNode> nodes(String ownAddress) {
    return reader.query(
        "SELECT * FROM tactus.nodes(?, ?, ?)",
        row -> new StoredNode(row.getString(1), row.getBoolean(2)),
        node,
        LEASE_MILLIS,
        ownAddress);
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    return reader
        .<LogPages>query(
            "SELECT end_mark FROM tactus.rooms WHERE id = ?",
            row -> new PostgresLog(reader, roomId, 0, row.getBytes(1)),
            roomId)
        .stream()
        .findFirst();
  }

  @Override
  public void putBlob(String key, byte[] bytes) {
    writer.execute(
        """
        INSERT INTO tactus.blobs VALUES (?, now(), ?)
        ON CONFLICT (key) DO UPDATE SET used_at = now(), bytes = excluded.bytes\
        """,
        key,
        Checksums.seal(bytes));
    usedBlobs.add(key);
  }

  @Override
  public Optional<byte[]> blob(String key) {
    return reader
        .query(
            "SELECT bytes FROM tactus.blobs WHERE key = ?", row -> row.getBytes(1), storable(key))
        .stream()
        .findFirst()
        .map(stored -> Checksums.openBlob(key, stored));
  }

  @Override
  public void close() {
    writer.close();
    reader.close();
  }
}
