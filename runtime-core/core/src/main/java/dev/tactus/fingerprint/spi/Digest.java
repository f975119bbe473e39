package dev.tactus.fingerprint.spi;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** The first 64 bits of the SHA-256 of a series of values. */
public final class Digest {
  private final MessageDigest sha256;

  /** Starts empty. */
  public Digest() {
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM must have SHA-256", e);
    }
  }

  /** Adds a number. */
  public Digest add(long value) {
    sha256.update(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    return this;
  }

  /** Adds bytes, and their length. */
  public Digest add(byte[] bytes) {
    add(bytes.length).sha256.update(bytes);
    return this;
  }

  /** Adds text as UTF-16 units, since a constant may hold half a surrogate pair. */
  public Digest add(@Nullable String text) {
    if (text == null) {
      return add(-1);
    }
    ByteBuffer units = ByteBuffer.allocate(text.length() * Character.BYTES);
    units.asCharBuffer().put(text);
    return add(units.array());
  }

  /** Returns the hash, and starts again. */
  public long finish() {
    return ByteBuffer.wrap(sha256.digest()).getLong();
  }
}
