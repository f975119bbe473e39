package dev.tactus.engine.codec.spi;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.Words;

/** Reads what {@link ByteWriter} wrote. Bad bytes give {@link MalformedData} and nothing else. */
public final class ByteReader {
  private final byte[] bytes;
  private int position;
  private int itemsPromised;

  /** Reads {@code bytes} from the start, without copying them. */
  public ByteReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns how many bytes are unread. */
  public int remaining() {
    return bytes.length - position;
  }

  /** Fails unless every byte has been read. */
  public void expectEnd() {
    if (remaining() > 0) {
      throw new MalformedData(remaining() + " bytes follow the end of the data");
    }
  }

  /** Returns whether {@code expected} comes next, and reads nothing. */
  public boolean hasNext(byte[] expected) {
    return matches(bytes, position, bytes.length, expected);
  }

  static boolean matches(byte[] bytes, int start, int end, byte[] expected) {
    int same = 0;
    while (same < expected.length && start + same < end && bytes[start + same] == expected[same]) {
      same++;
    }
    return same == expected.length;
  }

  /** Reads one byte, from 0 to 255. */
  public int readByte() {
    int value = byteAt(position);
    position++;
    return value & 0xFF;
  }

  // Tested as the JIT tests an index, so that it need not do so again.
  private byte byteAt(int at) {
    if (at < 0 || at >= bytes.length) {
      throw endsTooSoon();
    }
    return bytes[at];
  }

  /** Reads what {@link ByteWriter#writeBoolean} wrote. */
  public boolean readBoolean() {
    return readIndex(2) == 1;
  }

  /** Reads what {@link ByteWriter#writeUnsigned} wrote. The result is never negative. */
  public int readUnsigned() {
    return readIndex(Integer.MAX_VALUE);
  }

  /** Reads an unsigned number that must be below {@code count}. */
  public int readIndex(int count) {
    int index = readVarint();
    if (index < 0 || index >= count) {
      throw new MalformedData("Expected a number below " + count + " but found " + index);
    }
    return index;
  }

  /** Reads how many items follow. Each takes a byte or more, so it is safe to allocate for them. */
  public int readLength() {
    return promise(readUnsigned());
  }

  /** Returns what {@link #readUnsigned} would, and reads nothing. */
  public int peekUnsigned() {
    int start = position;
    int value = readUnsigned();
    position = start;
    return value;
  }

  /** Returns the flag of the length that comes next, and reads nothing. */
  public boolean peekFlag() {
    return (peekUnsigned() & 1) != 0;
  }

  /** Reads the length that {@link ByteWriter#writeFlaggedLength} wrote, as {@link #readLength}. */
  public int readFlaggedLength() {
    return promise(readUnsigned() >> 1);
  }

  private int promise(int length) {
    // Nested lists could each claim all that is left. No two items start at the same byte.
    if (length > remaining() || length > bytes.length - itemsPromised) {
      throw new MalformedData(
          "A length of " + length + " is too much for the " + remaining() + " bytes left");
    }
    itemsPromised += length;
    return length;
  }

  /** Reads an {@code int} that must fit a {@code short}. */
  public short readShort() {
    int value = readInt();
    if (value != (short) value) {
      throw new MalformedData("Expected a short but found " + value);
    }
    return (short) value;
  }

  /** Reads an unsigned number that must fit a {@code char}. */
  public char readChar() {
    return (char) readIndex(Character.MAX_VALUE + 1);
  }

  /** Reads what {@link ByteWriter#writeFloat} wrote. */
  public float readFloat() {
    return floatAt(take(4));
  }

  private float floatAt(int at) {
    float value = Float.intBitsToFloat(Words.getInt(bytes, at));
    return Float.isNaN(value) ? Float.NaN : value;
  }

  /** Reads what {@link ByteWriter#writeDouble} wrote. */
  public double readDouble() {
    return doubleAt(take(8));
  }

  private double doubleAt(int at) {
    double value = Double.longBitsToDouble(Words.getLong(bytes, at));
    return Double.isNaN(value) ? Double.NaN : value;
  }

  /** Reads what {@link ByteWriter#writeInt} wrote. */
  public int readInt() {
    int zigzag = readVarint();
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  /** Reads what {@link ByteWriter#writeLong} wrote. */
  public long readLong() {
    long zigzag = 0;
    int at = position;
    for (int shift = 0; shift < 64; shift += 7) {
      int next = byteAt(at++);
      zigzag |= (long) (next & 0x7F) << shift;
      if (next >= 0) {
        position = at;
        return zigzag >>> 1 ^ -(zigzag & 1);
      }
    }
    throw new MalformedData("A number is longer than 64 bits");
  }

  /** Reads what {@link ByteWriter#writeFixedInt} wrote. */
  public int readFixedInt() {
    return Words.getInt(bytes, take(4));
  }

  /** Reads what {@link ByteWriter#writeString} wrote. */
  public String readString() {
    int length = readLength();
    if (isAscii(position, position + length)) {
      return Words.getAscii(bytes, take(length), length);
    }
    return readWideString(length);
  }

  private String readWideString(int length) {
    char[] units = new char[length];
    int at = position;
    for (int next = 0; next < length; next++) {
      int unit = byteAt(at);
      if (unit >= 0) {
        at++;
      } else {
        position = at;
        unit = readChar();
        at = position;
      }
      units[next] = (char) unit;
    }
    position = at;
    return new String(units);
  }

  private boolean isAscii(int start, int end) {
    long bits = 0;
    if (end - start < 8) {
      for (int at = start; at < end; at++) {
        bits |= bytes[at];
      }
    } else {
      bits = Words.getLong(bytes, end - 8);
      for (int at = start; at < end - 8; at += 8) {
        bits |= Words.getLong(bytes, at);
      }
    }
    return (bits & 0x8080_8080_8080_8080L) == 0;
  }

  /** Reads what {@link ByteWriter#writeBytes} wrote. */
  public byte[] readBytes() {
    byte[] values = new byte[readLength()];
    readAll(values);
    return values;
  }

  /** Fills {@code values} with the next bytes. */
  public void readAll(byte[] values) {
    System.arraycopy(bytes, take(values.length), values, 0, values.length);
  }

  /** Fills {@code values} as by {@link #readInt}. */
  public void readAll(int[] values) {
    for (int at = 0; at < values.length; at++) {
      values[at] = readInt();
    }
  }

  /** Fills {@code values} as by {@link #readFloat}, faster. */
  public void readAll(float[] values) {
    int start = take(4L * values.length);
    for (int at = 0; at < values.length; at++) {
      values[at] = floatAt(start + 4 * at);
    }
  }

  /** Fills {@code values} as by {@link #readDouble}, faster. */
  public void readAll(double[] values) {
    int start = take(8L * values.length);
    for (int at = 0; at < values.length; at++) {
      values[at] = doubleAt(start + 8 * at);
    }
  }

  /** Passes over {@code count} bytes, and returns where they start. */
  private int take(long count) {
    if (count > remaining()) {
      throw endsTooSoon();
    }
    int start = position;
    position = start + (int) count;
    return start;
  }

  private MalformedData endsTooSoon() {
    return new MalformedData("The data ends too soon, after " + bytes.length + " bytes");
  }

  private int readVarint() {
    byte[] source = bytes;
    int at = position;
    // Tested as the JIT tests an index, so that it need not do so again.
    if (at >= 0 && at < source.length) {
      int first = source[at];
      if (first >= 0) {
        position = at + 1;
        return first;
      }
      at++;
      if (at >= 0 && at < source.length && source[at] >= 0) {
        position = at + 1;
        return (first & 0x7F) | source[at] << 7;
      }
    }
    return readLongVarint();
  }

  private int readLongVarint() {
    int value = 0;
    int at = position;
    for (int shift = 0; shift < 32; shift += 7) {
      int next = byteAt(at++);
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        position = at;
        return value;
      }
    }
    throw new MalformedData("A number is longer than 32 bits");
  }
}
