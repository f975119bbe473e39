package dev.tactus.store.internal.sqlite;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.Checksums;
import dev.tactus.store.spi.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Where commits land first: one row for the writes of all rooms, so that a commit dirties a page or
 * two, not a few for each room. A row's directory says whose records lie where. It is kept twice,
 * so that damage to a row costs only the rooms whose own bytes it hit.
 */
final class Journal {
  /** What a piece means for its room's segments. The order is part of the format. */
  enum Role {
    BEGINS_SEGMENT,
    CONTINUES,
    ONLY_HORIZON,
    CLOSES_ROOM
  }

  /** Records of one room, not yet checked. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Piece(long roomId, Role role, byte[] records) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Row(Optional<byte[]> directory, byte[] records) {}

  record Extent(long rowId, long bytes) {}

  private static final Role[] ROLES = Role.values();

  private Journal() {}

  /** Writes a row, replacing any that an attempt which seemed to fail left; returns its size. */
  static int write(Database database, long rowId, List<Batch> batches) {
    var directory = new ByteWriter();
    var records = new ByteWriter();
    for (Batch batch : batches) {
      for (List<RoomWrite> run : Batch.runs(batch.writes())) {
        int start = records.size();
        Records.write(records, batch.roomId(), run);
        list(directory, batch.roomId(), roleOf(run), records.size() - start);
      }
      if (batch.then() == Batch.Then.CLOSE) {
        list(directory, batch.roomId(), Role.CLOSES_ROOM, 0);
      }
    }
    if (directory.size() > 0) {
      byte[] sealed = Checksums.seal(directory.toByteArray());
      database.execute(
          "INSERT OR REPLACE INTO journal VALUES (?, ?, ?, ?)",
          rowId,
          sealed,
          records.toByteArray(),
          sealed);
    }
    return directory.size() + records.size();
  }

  /** Returns the ids of the rows before {@code endRowId}, oldest first, with their sizes. */
  static List<Extent> extents(Database database, long endRowId) {
    return database.query(
        "SELECT id, length(records) FROM journal WHERE id < ? ORDER BY id",
        row -> new Extent(row.getLong(1), row.getLong(2)),
        endRowId);
  }

  /** Returns the pieces of one row. */
  static List<Piece> read(Database database, long rowId) {
    Row row =
        database
            .query(
                "SELECT directory, spare_directory, records FROM journal WHERE id = ?",
                found -> {
                  Optional<byte[]> directory = Checksums.open(Database.bytes(found, 1));
                  return new Row(
                      directory.isPresent() ? directory : Checksums.open(Database.bytes(found, 2)),
                      Database.bytes(found, 3));
                },
                rowId)
            .get(0);
    var pieces = new ArrayList<Piece>();
    if (row.directory.isPresent()) {
      split(new ByteReader(row.directory.get()), row.records, pieces);
    } else {
      blameEveryOpenRoom(database, row.records, pieces);
    }
    return pieces;
  }

  private static void split(ByteReader directory, byte[] records, List<Piece> pieces) {
    int start = 0;
    while (directory.remaining() > 0) {
      long roomId = directory.readLong();
      Role role = ROLES[directory.readIndex(ROLES.length)];
      int end = start + directory.readUnsigned();
      // What a shortened row lacks becomes zeros, which fail their checksum.
      byte[] whole = end <= records.length ? records : Arrays.copyOf(records, end);
      pieces.add(new Piece(roomId, role, Arrays.copyOfRange(whole, start, end)));
      start = end;
    }
  }

  /** Any room may have lost a write, so only those with a later snapshot may load. */
  private static void blameEveryOpenRoom(Database database, byte[] records, List<Piece> pieces) {
    byte[] unreadable = new byte[records.length + 1];
    unreadable[0] = Byte.MAX_VALUE;
    System.arraycopy(records, 0, unreadable, 1, records.length);
    pieces.addAll(
        database.query(
            // A room that has been dormant for longer than the journal is old wrote none of it.
            """
            SELECT id FROM rooms WHERE closed_at IS NULL AND (rests_since IS NULL
              OR rests_since > (SELECT max(rests_since) FROM rooms) - 60000)\
            """,
            row -> new Piece(row.getLong(1), Role.CONTINUES, unreadable)));
  }

  @SuppressWarnings("EnumOrdinal") // Role says so.
  private static void list(ByteWriter directory, long roomId, Role role, int length) {
    directory.writeLong(roomId);
    directory.writeByte(role.ordinal());
    directory.writeUnsigned(length);
  }

  private static Role roleOf(List<RoomWrite> run) {
    RoomWrite.Kind first = run.get(0).kind();
    if (first == RoomWrite.Kind.SNAPSHOT) {
      return Role.BEGINS_SEGMENT;
    }
    return first == RoomWrite.Kind.HORIZON && run.size() == 1 ? Role.ONLY_HORIZON : Role.CONTINUES;
  }
}
