package dev.tactus.store.spi;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.store.StoreException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One pair in a store's index: a table of small values, sorted by key, that changes atomically with
 * the rooms' logs. A store gives no key a meaning; {@link MatchIndex} and {@link Mail} do.
 *
 * @param key ASCII
 * @param roomId the room with which the entry is removed, or {@link #NO_ROOM}
 * @param value null to remove the entry
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record IndexEntry(String key, long roomId, byte @Nullable [] value) {
  public static final long NO_ROOM = 0;

  /** Sorts after every key that begins with what comes before it. */
  public static final String END = "~";

  /** Returns an entry whose value has a checksum. */
  static IndexEntry of(String key, long roomId, Consumer<ByteWriter> fields) {
    var out = new ByteWriter();
    fields.accept(out);
    return new IndexEntry(key, roomId, Checksums.seal(out.toByteArray()));
  }

  /** Returns an entry whose key says it all. */
  public static IndexEntry mark(String key, long roomId) {
    return new IndexEntry(key, roomId, new byte[0]);
  }

  /** Writes a number so that keys sort by it. */
  static String sortable(long number) {
    return HexFormat.of().toHexDigits(number);
  }

  /** Returns what removes this entry. */
  public IndexEntry removal() {
    return new IndexEntry(key, roomId, null);
  }

  /** Returns about the space that it takes. */
  public int bytes() {
    return 64 + 3 * key.length() + (value == null ? 0 : value.length);
  }

  /** Returns one of the parts that slashes divide the key into. */
  public String part(int index) {
    return key.split("/", -1)[index];
  }

  /** Reads what {@link #of} wrote, or throws if it is damaged. */
  ByteReader fields() {
    return new ByteReader(
        Checksums.open(Objects.requireNonNull(value))
            .orElseThrow(() -> new StoreException("The stored entry " + key + " is damaged")));
  }
}
