package dev.tactus.engine.codec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes, reads, copies, hashes and compares values of one type, alike on every platform. */
public interface Codec<T> {
  /** Returns the type that this codec covers. */
  Class<T> type();

  /** Appends {@code value}. Equal values give equal bytes, and the bytes mark their own end. */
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

  /** Returns up to {@code limit} of the fields in which two values differ. */
  default List<Difference> diff(T left, T right, int limit) {
    return schema().diff(toBytes(left), toBytes(right), limit);
  }

  /** Returns the bytes of {@code value}. */
  default byte[] toBytes(T value) {
    var out = new ByteWriter();
    write(out, value);
    return out.toByteArray();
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
