package dev.tactus.engine.codec;

import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes, reads, copies, hashes and compares values of one type, alike on every platform. Only the
 * annotation processor implements it, and the methods that take an internal type are for Tactus.
 */
public interface Codec<T> {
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
   * {@code into} are reused where possible; for a state class, the result is {@code into} itself.
   */
  T copyInto(T from, @Nullable T into);

  /** Returns a hash of everything that {@link #write} writes. */
  int hash(T value);

  /** Describes the bytes that {@link #write} writes, with the name of every field. */
  Schema schema();

  /**
   * Appends the value that a constructor gives to {@code field}, named as {@code Type.field} in the
   * schema. Returns false if there is none, as for a record's component.
   *
   * @param in the object's earlier fields, which hold its constructor's arguments
   */
  default boolean writeDefault(ByteWriter out, String field, ByteReader in) {
    return false;
  }

  /** Hands over each mutable object in {@code value}, with the name of the field that holds it. */
  default void forEachMutable(T value, BiConsumer<Object, String> action) {
    write(new ByteWriter(action), value);
  }

  /**
   * Checks that no mutable object is in two places, where a snapshot would make two of it. Several
   * times slower than {@link #write}.
   *
   * @throws UnsupportedState naming both fields
   */
  default void checkTree(T value) {
    var holders = new IdentityHashMap<Object, String>();
    forEachMutable(
        value,
        (object, field) -> {
          String first = holders.put(object, field);
          if (first != null) {
            throw new UnsupportedState(
                field,
                "holds the same mutable object as "
                    + (first.equals(field) ? "another " : "")
                    + first
                    + ". A snapshot would make two of it: store a copy, or refer to it by id.");
          }
        });
  }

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
}
