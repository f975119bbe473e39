package dev.tactus.core.spi.wire;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One message on its way to one or many links, so that each transport encodes it only once. */
public final class Packet {
  private final byte[] bytes;
  private @Nullable Encoded encodings;

  public Packet(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the message. The caller must not change it. */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns {@code encoding} of the message, computed once for each encoding object. */
  @SuppressWarnings("ReferenceEquality") // An encoding is known by its identity.
  public byte[] encoded(UnaryOperator<byte[]> encoding) {
    for (Encoded known = encodings; known != null; known = known.next) {
      if (known.encoding == encoding) {
        return known.bytes;
      }
    }
    encodings = new Encoded(encoding, encoding.apply(bytes), encodings);
    return encodings.bytes;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Encoded(UnaryOperator<byte[]> encoding, byte[] bytes, @Nullable Encoded next) {}
}
