package dev.tactus.store.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.room.internal.log.RoomWrite.Kind;
import dev.tactus.store.StoreException;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes as stores keep them. Records mark their own ends, so a store may join them without looking
 * inside. Each has a checksum that also covers its place: its room and its sequence.
 */
public final class Records {
  /** The version of a store's layout and of these records. */
  public static final int FORMAT = 1;

  /** About a day of a busy room. Without a limit, a room that never closes would fill the heap. */
  public static final long MAX_READ_BYTES = 64 << 20;

  private static final List<Kind> KINDS = List.of(Kind.SNAPSHOT, Kind.CHANGES, Kind.HORIZON);

  private Records() {}

  /** Fails unless {@code found} is the format that this version reads and writes. */
  public static void requireFormat(String found, String place) {
    if (!found.equals(Integer.toString(FORMAT))) {
      throw new StoreException(
          "%s holds rooms in format %s, but this version of Tactus knows format %d. Use the version that wrote them."
              .formatted(place, found, FORMAT));
    }
  }

  /** Appends a run of writes, leaving out horizons that the next write replaces. */
  public static void write(ByteWriter out, long roomId, List<RoomWrite> run) {
    for (int at = 0; at < run.size(); at++) {
      RoomWrite write = run.get(at);
      if (write.kind() != Kind.HORIZON || at == run.size() - 1) {
        out.writeByte(KINDS.indexOf(write.kind()));
        out.writeLong(write.sequence());
        out.writeInt(write.horizon());
        out.writeBytes(write.bytes());
        out.writeFixedInt(checksum(roomId, write));
      }
    }
  }

  /**
   * Reads records back.
   *
   * @throws DamagedRecord unless they are whole, begin with a snapshot and have no gaps
   */
  public static StoredLog read(long roomId, List<byte[]> pieces) {
    var writes = new ArrayList<RoomWrite>();
    int horizon = 0;
    for (byte[] piece : pieces) {
      var in = new ByteReader(piece);
      while (in.remaining() > 0) {
        RoomWrite write = readNext(in, roomId, writes);
        horizon = write.horizon();
        if (write.kind() != Kind.HORIZON) {
          writes.add(write);
        }
      }
    }
    return new StoredLog(List.copyOf(writes), horizon);
  }

  private static RoomWrite readNext(ByteReader in, long roomId, List<RoomWrite> before) {
    RoomWrite write;
    try {
      Kind kind = KINDS.get(in.readIndex(KINDS.size()));
      write = new RoomWrite(kind, in.readLong(), in.readInt(), in.readBytes());
      if (in.readFixedInt() != checksum(roomId, write)) {
        throw new DamagedRecord(roomId, nextRecord(before) + " fails its checksum");
      }
    } catch (MalformedData malformed) {
      throw new DamagedRecord(roomId, nextRecord(before) + " cannot be read");
    }
    long follows = write.kind() == Kind.HORIZON ? write.sequence() : write.sequence() - 1;
    if (before.isEmpty() ? write.kind() != Kind.SNAPSHOT : follows != lastSequence(before)) {
      throw new DamagedRecord(roomId, nextRecord(before) + " is missing");
    }
    return write;
  }

  private static String nextRecord(List<RoomWrite> before) {
    return before.isEmpty() ? "its snapshot" : "record " + (lastSequence(before) + 1);
  }

  private static long lastSequence(List<RoomWrite> writes) {
    return writes.get(writes.size() - 1).sequence();
  }

  private static int checksum(long roomId, RoomWrite write) {
    // Odd multipliers, so that a change to any one part changes the sum.
    int place = Long.hashCode(roomId) * 0x9E3779B1 + Long.hashCode(write.sequence());
    place = (place * 0x85EBCA6B + write.horizon()) * 0xC2B2AE35 + KINDS.indexOf(write.kind());
    return Checksums.of(write.bytes()) ^ place;
  }
}
