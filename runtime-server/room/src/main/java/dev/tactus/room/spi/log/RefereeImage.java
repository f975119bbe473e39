package dev.tactus.room.spi.log;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import org.jspecify.annotations.Nullable;

/** A referee's encoded secrets, and the tick at which it asked to be woken. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RefereeImage(byte[] secrets, int wakeTick) {
  static void write(ByteWriter out, @Nullable RefereeImage image) {
    out.writeBoolean(image != null);
    if (image != null) {
      out.writeBytes(image.secrets);
      out.writeInt(image.wakeTick);
    }
  }

  static @Nullable RefereeImage read(ByteReader in) {
    return in.readBoolean() ? new RefereeImage(in.readBytes(), in.readInt()) : null;
  }
}
