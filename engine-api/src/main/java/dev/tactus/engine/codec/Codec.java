package dev.tactus.engine.codec;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.MessageCodec;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes, reads, copies, hashes and compares values of one type, alike on every platform. Only
 * Tactus implements it, and the methods that take an internal type are for Tactus.
 */
public interface Codec<T> {
  /**
   * Returns the codec of an input or a message. Pass a class literal, so that the browser build can
   * see which class is meant.
   *
   * @throws UnsupportedState naming each field that a message cannot have
   */
  static <T> Codec<T> of(Class<T> type) {
    return new MessageCodec<>(type);
  }

  /** Returns the type that this codec covers. */
  Class<T> type();

  /**
   * Appends {@code value}. The bytes mark their own end.
   *
   * @throws UnsupportedState if a field holds what could not be read back, as do {@link #hash} and
   *     {@link #copyInto}
   */
  void write(ByteWriter out, T value);

  /**
   * Reads one value.
   *
   * @throws MalformedData if the bytes are no such value
   */
  T read(ByteReader in);

  /**
   * Returns a value equal to {@code from} that shares nothing mutable with it. The objects of
   * {@code into} may be reused; for a state class, the result is {@code into} itself.
   */
  T copyInto(T from, @Nullable T into);

  /** Returns a hash of everything that {@link #write} writes. */
  int hash(T value);

  /** Describes the bytes that {@link #write} writes, with the name of every field. */
  Schema schema();

  /** Returns up to {@code limit} of the fields in which two values differ. */
  default List<Difference> diff(T left, T right, int limit) {
    return schema().diff(toBytes(left), toBytes(right), limit);
  }

  /** Returns the bytes of {@code value}. */
  default byte[] toBytes(T value) {
    return ByteWriter.bytesOf(this, value);
  }

  /**
   * Reads the one value that fills {@code bytes}.
   *
   * @throws MalformedData if the bytes are anything else
   */
  default T fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    T value = read(in);
    in.expectEnd();
    return value;
  }

  /** Hands over each mutable object in a state, with the name of a field that holds it. */
  default void forEachMutable(T value, BiConsumer<Object, String> action) {}

  /**
   * Checks that a copy or a snapshot of a state would be true to it: that no constant in it has
   * changed, and that no object was put in two places by code that the codec has not seen. Several
   * times slower than {@link #write}.
   *
   * @throws UnsupportedState naming the fields
   */
  default void checkTree(T value) {}
}
