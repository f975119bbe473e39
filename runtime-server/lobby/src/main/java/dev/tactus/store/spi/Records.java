package dev.tactus.store.spi;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.RoomWrite.Kind;
import dev.tactus.store.StoreException;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes as stores keep them. Records mark their own ends, so a store may join them without looking
 * inside. Each has a checksum that also covers its place: its room and its sequence.
 */
public final class Records {
  /** The version of a store's layout and of these records. */
  public static final int FORMAT = 1;

  private static final byte[] NONE = {};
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

  /** Returns the records of a run of writes. */
  public static byte[] of(long roomId, List<RoomWrite> run) {
    var out = new ByteWriter();
    write(out, roomId, run);
    return out.toByteArray();
  }

  /** Returns a record that says where a log ends, for stores that keep no horizons in it. */
  public static byte[] endMark(long roomId, RoomWrite last) {
    return of(roomId, List.of(new RoomWrite(Kind.HORIZON, last.sequence(), last.horizon(), NONE)));
  }

  /** Returns the sequence that follows an {@link #endMark}, or nothing if that is damaged. */
  public static OptionalLong after(long roomId, byte[] endMark) {
    if (endMark.length == 0) {
      return OptionalLong.of(0);
    }
    try {
      RoomWrite end = read(new ByteReader(endMark), roomId);
      return end == null ? OptionalLong.empty() : OptionalLong.of(end.sequence() + 1);
    } catch (MalformedData damaged) {
      return OptionalLong.empty();
    }
  }

  /**
   * Returns the write that stands for ticks which a store lost. A snapshot always follows it in the
   * same batch, so only replays meet it.
   */
  static RoomWrite gapBefore(RoomWrite snapshot) {
    return new RoomWrite(Kind.CHANGES, snapshot.sequence() - 1, snapshot.horizon(), NONE);
  }

  static boolean isGap(RoomWrite write) {
    return write.kind() == Kind.CHANGES && write.bytes().length == 0;
  }

  /** Reads one record, and returns null if it fails its checksum. */
  static @Nullable RoomWrite read(ByteReader in, long roomId) {
    Kind kind = KINDS.get(in.readIndex(KINDS.size()));
    var write = new RoomWrite(kind, in.readLong(), in.readInt(), in.readBytes());
    return in.readFixedInt() == checksum(roomId, write) ? write : null;
  }

  private static int checksum(long roomId, RoomWrite write) {
    // Odd multipliers, so that a change to any one part changes the sum.
    int place = Long.hashCode(roomId) * 0x9E3779B1 + Long.hashCode(write.sequence());
    place = (place * 0x85EBCA6B + write.horizon()) * 0xC2B2AE35 + KINDS.indexOf(write.kind());
    return Checksums.of(write.bytes()) ^ place;
  }
}
