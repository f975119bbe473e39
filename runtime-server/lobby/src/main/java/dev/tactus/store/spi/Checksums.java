package dev.tactus.store.spi;

import dev.tactus.store.StoreException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;

/** Puts a CRC-32C after bytes, and checks it. */
public final class Checksums {
  private Checksums() {}

  /** Returns {@code bytes} followed by their checksum. */
  public static byte[] seal(byte[] bytes) {
    return ByteBuffer.allocate(bytes.length + Integer.BYTES).put(bytes).putInt(of(bytes)).array();
  }

  /** Returns what was given to {@link #seal}, or nothing if it has changed since. */
  public static Optional<byte[]> open(byte[] sealed) {
    if (sealed.length < Integer.BYTES) {
      return Optional.empty();
    }
    byte[] bytes = Arrays.copyOf(sealed, sealed.length - Integer.BYTES);
    return ByteBuffer.wrap(sealed).getInt(bytes.length) == of(bytes)
        ? Optional.of(bytes)
        : Optional.empty();
  }

  /** Like {@link #open}, for a blob, and fails if it has changed. */
  public static byte[] openBlob(String key, byte[] sealed) {
    return open(sealed)
        .orElseThrow(() -> new StoreException("The stored file " + key + " is damaged"));
  }

  static int of(byte[] bytes) {
    var crc = new CRC32C();
    crc.update(bytes, 0, bytes.length);
    return (int) crc.getValue();
  }
}
