package dev.tactus.engine.codec.spi;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.Words;
import java.lang.ref.SoftReference;
import java.util.Arrays;

/** A growing buffer that {@link ByteReader} reads back. */
public final class ByteWriter {
  /** The most that writing one number touches. */
  private static final int MAX_NUMBER_BYTES = 10;

  /** No memory budget counts a thread's buffer, so a large one is not kept. */
  private static final int MAX_SPARE_BYTES = 1 << 20;

  private static final ThreadLocal<SoftReference<ByteWriter>> SPARE = new ThreadLocal<>();

  private byte[] bytes = new byte[64];
  private int size;

  /** Starts empty. */
  public ByteWriter() {}

  /** Starts empty, with room for {@code capacity} bytes. */
  public ByteWriter(int capacity) {
    reserve(capacity);
  }

  /**
   * Encodes with the thread's own buffer, which the collector may take when memory is short.
   * Growing a new one takes a fifth of the time.
   */
  public static <T> byte[] bytesOf(Codec<T> codec, T value) {
    SoftReference<ByteWriter> spare = SPARE.get();
    ByteWriter out = spare == null ? null : spare.get();
    if (out == null || out.size > 0) {
      out = new ByteWriter();
      SPARE.set(new SoftReference<>(out));
    }
    try {
      codec.write(out, value);
      return out.toByteArray();
    } finally {
      out.clear();
      if (out.bytes.length > MAX_SPARE_BYTES) {
        SPARE.remove();
      }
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

  /** Forgets what was written from {@code start} on. */
  public void truncate(int start) {
    size = start;
  }

  /** Returns whether {@code expected} was written at {@code start}. */
  public boolean hasAt(int start, byte[] expected) {
    return ByteReader.matches(bytes, start, size, expected);
  }

  /** Returns a hash of what was written. */
  public int hash() {
    // Two chains, because each step waits for the one before it.
    int even = size;
    int odd = 1;
    int at = 0;
    for (; at <= size - 8; at += 8) {
      even = Values.mix(even, Words.getInt(bytes, at));
      odd = Values.mix(odd, Words.getInt(bytes, at + 4));
    }
    for (; at < size; at++) {
      even = Values.mix(even, bytes[at]);
    }
    return Values.mix(even, odd);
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
    reserve(MAX_NUMBER_BYTES);
    size = put(bytes, size, value);
  }

  /** Returns the position after the number. It stays in a register, as a field would not. */
  private static int put(byte[] target, int start, int value) {
    if (value >>> 7 == 0) {
      target[start] = (byte) value;
      return start + 1;
    }
    if (value >>> 14 == 0) {
      // Adding the high seven bits to themselves moves them up, past the mark that more follow.
      Words.putShort(target, start, value + (value & 0x3F80) + 0x80);
      return start + 2;
    }
    return putWide(target, start, value);
  }

  /** Apart, so that the JIT inlines {@link #put} for small numbers. It stores eight bytes. */
  private static int putWide(byte[] target, int start, int value) {
    int length = (38 - Integer.numberOfLeadingZeros(value)) / 7;
    long groups =
        (value & 0x7F)
            | (value & 0x3F80) << 1
            | (value & 0x1F_C000) << 2
            | (value & 0xFE0_0000L) << 3
            | (long) (value >>> 28) << 32;
    Words.putLong(target, start, groups | (0x8080_8080L >>> (8 * (5 - length))));
    return start + length;
  }

  private static int putWidest(byte[] target, int start, long value) {
    int at = start;
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      target[at++] = (byte) (rest | 0x80);
    }
    target[at] = (byte) rest;
    return at + 1;
  }

  /**
   * Makes room for a run of {@code count} numbers, and returns where the first goes. Each {@code
   * put} method gives the bytes of its {@code write} method, faster, and returns where the next
   * goes. {@link #truncate} ends the run there.
   */
  public int beginRun(int count) {
    reserve(count * MAX_NUMBER_BYTES);
    return size;
  }

  /** See {@link #beginRun}. */
  public int putInt(int at, int value) {
    return put(bytes, at, value << 1 ^ value >> 31);
  }

  /** See {@link #beginRun}. */
  public int putLong(int at, long value) {
    long zigzag = value << 1 ^ value >> 63;
    return zigzag >>> 32 == 0 ? put(bytes, at, (int) zigzag) : putWidest(bytes, at, zigzag);
  }

  /** See {@link #beginRun}. */
  public int putFloat(int at, float value) {
    Words.putInt(bytes, at, Float.floatToIntBits(value));
    return at + 4;
  }

  /** See {@link #beginRun}. */
  public int putDouble(int at, double value) {
    Words.putLong(bytes, at, Double.doubleToLongBits(value));
    return at + 8;
  }

  /** Writes any {@code int}, in fewer bytes the nearer it is to zero. */
  public void writeInt(int value) {
    size = putInt(beginRun(1), value);
  }

  /** Writes any {@code long}, in fewer bytes the nearer it is to zero. */
  public void writeLong(long value) {
    size = putLong(beginRun(1), value);
  }

  /** Writes four bytes, lowest first. */
  public void writeFixedInt(int value) {
    int at = claim(4);
    Words.putInt(bytes, at, value);
  }

  /** Writes four bytes. Every NaN gives the same ones, because platforms differ in NaN's bits. */
  public void writeFloat(float value) {
    size = putFloat(beginRun(1), value);
  }

  /** Writes eight bytes, the same ones for every NaN. */
  public void writeDouble(double value) {
    size = putDouble(beginRun(1), value);
  }

  /** Writes how many items a collection has, and a flag that tells its kind. */
  public void writeFlaggedLength(int length, boolean flag) {
    writeUnsigned(length << 1 | (flag ? 1 : 0));
  }

  /** Writes the length and then each UTF-16 unit, so that half a surrogate pair survives too. */
  public void writeString(String text) {
    int length = text.length();
    // A unit takes up to three bytes.
    reserve(2 * MAX_NUMBER_BYTES + 3 * length);
    byte[] target = bytes;
    int start = put(target, size, length);
    int plain = 0;
    for (char unit; plain < length && (unit = text.charAt(plain)) < 0x80; plain++) {
      target[start + plain] = (byte) unit;
    }
    int end = start + plain;
    for (int at = plain; at < length; at++) {
      end = put(target, end, text.charAt(at));
    }
    size = end;
  }

  /** Writes the length and then the bytes. */
  public void writeBytes(byte[] values) {
    writeUnsigned(values.length);
    writeAll(values);
  }

  /** Writes each byte, and no length. */
  public void writeAll(byte[] values) {
    writeRaw(values, 0, values.length);
  }

  /** Writes what {@link #writeInt} would for each, faster. */
  public void writeAll(int[] values) {
    int at = 0;
    for (; at < values.length - 3; at += 4) {
      int half = putInt(putInt(beginRun(4), values[at]), values[at + 1]);
      size = putInt(putInt(half, values[at + 2]), values[at + 3]);
    }
    for (; at < values.length; at++) {
      writeInt(values[at]);
    }
  }

  /** Writes what {@link #writeFloat} would for each, faster. */
  public void writeAll(float[] values) {
    int start = claim(4 * values.length);
    for (int at = 0; at < values.length; at++) {
      putFloat(start + 4 * at, values[at]);
    }
  }

  /** Writes what {@link #writeDouble} would for each, faster. */
  public void writeAll(double[] values) {
    int start = claim(8 * values.length);
    for (int at = 0; at < values.length; at++) {
      putDouble(start + 8 * at, values[at]);
    }
  }

  /** Writes bytes without their length. */
  public void writeRaw(byte[] values, int offset, int length) {
    int at = claim(length);
    System.arraycopy(values, offset, bytes, at, length);
  }

  /** Returns where the next {@code count} bytes go. It may replace {@link #bytes}. */
  private int claim(int count) {
    reserve(count);
    size += count;
    return size - count;
  }

  private void reserve(int count) {
    if (count > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, size + count));
    }
  }
}
