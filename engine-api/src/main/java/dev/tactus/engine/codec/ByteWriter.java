package dev.tactus.engine.codec;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A growing buffer that {@link ByteReader} reads back. */
public final class ByteWriter {
  private static final int MAX_INT_BYTES = 5;
  private static final int MAX_SPARE_BYTES = 1 << 18;
  private static final ThreadLocal<@Nullable ByteWriter> SPARE = new ThreadLocal<>();

  private byte[] bytes = new byte[64];
  private int size;
  private final @Nullable BiConsumer<Object, String> mutables;

  /** Starts empty. */
  public ByteWriter() {
    mutables = null;
  }

  ByteWriter(BiConsumer<Object, String> mutables) {
    this.mutables = mutables;
  }

  /** Encodes with the thread's own buffer: growing a new one takes a fifth of the time. */
  static <T> byte[] bytesOf(Codec<T> codec, T value) {
    ByteWriter spare = SPARE.get();
    ByteWriter out = spare != null && spare.size == 0 ? spare : new ByteWriter();
    try {
      codec.write(out, value);
      return out.toByteArray();
    } finally {
      out.clear();
      SPARE.set(out.bytes.length <= MAX_SPARE_BYTES ? out : null);
    }
  }

  /** Notes that {@code field} holds a mutable object, for {@link Codec#forEachMutable}. */
  public void noteMutable(Object value, String field) {
    if (mutables != null) {
      mutables.accept(value, field);
    }
  }

  /** Returns how many bytes were written. */
  public int size() {
    return size;
  }

  /** Empties the buffer and keeps its memory. */
  public void clear() {
    size = 0;
  }

  /** Returns a copy of what was written. */
  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Returns a copy of what was written from {@code start} on. */
  public byte[] bytesFrom(int start) {
    return Arrays.copyOfRange(bytes, start, size);
  }

  /** Writes the low 8 bits of {@code value}. */
  public void writeByte(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  /** Writes one byte, 0 or 1. */
  public void writeBoolean(boolean value) {
    writeByte(value ? 1 : 0);
  }

  /** Writes a number that is not negative, 7 bits to a byte. */
  public void writeUnsigned(int value) {
    reserve(MAX_INT_BYTES);
    size = put(bytes, size, value);
  }

  /** Returns the position after the number. It stays in a register, as a field would not. */
  private static int put(byte[] target, int start, int value) {
    if (value >= 0 && value < 0x80) {
      target[start] = (byte) value;
      return start + 1;
    }
    if (value >= 0 && value < 0x4000) {
      target[start] = (byte) (value | 0x80);
      target[start + 1] = (byte) (value >>> 7);
      return start + 2;
    }
    return putLong(target, start, Integer.toUnsignedLong(value));
  }

  private static int putLong(byte[] target, int start, long value) {
    int at = start;
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      target[at++] = (byte) (rest | 0x80);
    }
    target[at] = (byte) rest;
    return at + 1;
  }

  private static int zigzag(int value) {
    return value << 1 ^ value >> 31;
  }

  /** Writes what four calls of {@link #writeInt} would, faster. */
  public void writeInts(int first, int second, int third, int fourth) {
    reserve(4 * MAX_INT_BYTES);
    byte[] target = bytes;
    int at = put(target, size, zigzag(first));
    at = put(target, at, zigzag(second));
    at = put(target, at, zigzag(third));
    size = put(target, at, zigzag(fourth));
  }

  /** Writes any {@code int}, in fewer bytes the nearer it is to zero. */
  public void writeInt(int value) {
    writeUnsigned(zigzag(value));
  }

  /** Writes any {@code long}, in fewer bytes the nearer it is to zero. */
  public void writeLong(long value) {
    reserve(2 * MAX_INT_BYTES);
    size = putLong(bytes, size, value << 1 ^ value >> 63);
  }

  /** Writes four bytes, lowest first. */
  public void writeFixedInt(int value) {
    reserve(4);
    size = putFixed(bytes, size, value);
  }

  private static int putFixed(byte[] target, int at, int value) {
    target[at] = (byte) value;
    target[at + 1] = (byte) (value >> 8);
    target[at + 2] = (byte) (value >> 16);
    target[at + 3] = (byte) (value >> 24);
    return at + 4;
  }

  /** Writes four bytes. Every NaN gives the same ones, because platforms differ in NaN's bits. */
  public void writeFloat(float value) {
    writeFixedInt(Float.floatToIntBits(value));
  }

  /** Writes eight bytes, the same ones for every NaN. */
  public void writeDouble(double value) {
    long bits = Double.doubleToLongBits(value);
    reserve(8);
    size = putFixed(bytes, putFixed(bytes, size, (int) bits), (int) (bits >> 32));
  }

  /** Writes how many items a collection has, and a flag that tells its kind. */
  public void writeFlaggedLength(int length, boolean flag) {
    writeUnsigned(length << 1 | (flag ? 1 : 0));
  }

  /** Writes the length and then each UTF-16 unit, so that half a surrogate pair survives too. */
  public void writeString(String text) {
    writeUnsigned(text.length());
    int length = text.length();
    for (int next = 0; next < length; ) {
      // In pieces, so that a long text does not reserve three times its size.
      int end = next + Math.min(length - next, 1024);
      reserve(3 * (end - next));
      byte[] target = bytes;
      int at = size;
      for (; next < end; next++) {
        at = put(target, at, text.charAt(next));
      }
      size = at;
    }
  }

  /** Writes the length and then the bytes. */
  public void writeBytes(byte[] values) {
    writeUnsigned(values.length);
    writeRaw(values, 0, values.length);
  }

  /** Writes bytes without their length. */
  public void writeRaw(byte[] values, int offset, int length) {
    reserve(length);
    System.arraycopy(values, offset, bytes, size, length);
    size += length;
  }

  private void reserve(int count) {
    if (count > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, size + count));
    }
  }
}
