package dev.tactus.core.spi;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteWriter;
import org.jspecify.annotations.Nullable;

/** Codes the kinds of message that a game may or may not have declared. */
public final class Declared {
  private Declared() {}

  /** Writes {@code message}, or tells the game's author that its type is not declared. */
  public static <T> void write(ByteWriter out, @Nullable Codec<T> codec, Object message) {
    if (codec == null || !codec.type().isInstance(message)) {
      throw new IllegalArgumentException(
          "The game does not declare "
              + message.getClass().getName()
              + ". Give its codec to Game.Builder.");
    }
    codec.write(out, codec.type().cast(message));
  }

  public static byte[] toBytes(@Nullable Codec<?> codec, Object message) {
    var out = new ByteWriter();
    write(out, codec, message);
    return out.toByteArray();
  }

  /** Returns {@code message} as its receiver reads it, which shares nothing with its sender. */
  public static <T> T asSent(@Nullable Codec<T> codec, Object message) {
    byte[] bytes = toBytes(codec, message);
    return codec(codec).fromBytes(bytes);
  }

  /** Returns the codec for bytes that have arrived. */
  public static <T> Codec<T> codec(@Nullable Codec<T> codec) {
    if (codec == null) {
      throw new MalformedData("The game declares no message of this kind");
    }
    return codec;
  }
}
