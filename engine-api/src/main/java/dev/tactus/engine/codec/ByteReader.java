package dev.tactus.engine.codec;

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

  /** Reads one byte, from 0 to 255. */
  public int readByte() {
    if (position >= bytes.length) {
      throw endsTooSoon();
    }
    return bytes[position++] & 0xFF;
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
    float value = Float.intBitsToFloat(readFixedInt());
    return Float.isNaN(value) ? Float.NaN : value;
  }

  /** Reads what {@link ByteWriter#writeDouble} wrote. */
  public double readDouble() {
    long low = readFixedInt() & 0xFFFF_FFFFL;
    double value = Double.longBitsToDouble((long) readFixedInt() << 32 | low);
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
    for (int shift = 0; shift < 64; shift += 7) {
      int next = readByte();
      zigzag |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return zigzag >>> 1 ^ -(zigzag & 1);
      }
    }
    throw new MalformedData("A number is longer than 64 bits");
  }

  /** Reads what {@link ByteWriter#writeFixedInt} wrote. */
  public int readFixedInt() {
    if (remaining() < 4) {
      throw endsTooSoon();
    }
    byte[] source = bytes;
    int at = position;
    position = at + 4;
    return (source[at] & 0xFF)
        | (source[at + 1] & 0xFF) << 8
        | (source[at + 2] & 0xFF) << 16
        | source[at + 3] << 24;
  }

  /** Reads what {@link ByteWriter#writeString} wrote. */
  public String readString() {
    char[] units = new char[readLength()];
    int plain = 0;
    for (int start = position; plain < units.length && bytes[start + plain] >= 0; plain++) {
      units[plain] = (char) bytes[start + plain];
    }
    position += plain;
    for (int at = plain; at < units.length; at++) {
      units[at] = readChar();
    }
    return new String(units);
  }

  /** Reads what {@link ByteWriter#writeBytes} wrote. */
  public byte[] readBytes() {
    byte[] values = new byte[readLength()];
    readRaw(values);
    return values;
  }

  /** Fills {@code values} with what {@link ByteWriter#writeRaw} wrote. */
  public void readRaw(byte[] values) {
    if (values.length > remaining()) {
      throw endsTooSoon();
    }
    System.arraycopy(bytes, position, values, 0, values.length);
    position += values.length;
  }

  private MalformedData endsTooSoon() {
    return new MalformedData("The data ends too soon, after " + bytes.length + " bytes");
  }

  private int readVarint() {
    byte[] source = bytes;
    int at = position;
    if (at < source.length) {
      int first = source[at];
      if (first >= 0) {
        position = at + 1;
        return first;
      }
      if (at + 1 < source.length && source[at + 1] >= 0) {
        position = at + 2;
        return (first & 0x7F) | source[at + 1] << 7;
      }
    }
    return readLongVarint();
  }

  private int readLongVarint() {
    int value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
      int next = readByte();
      value |= (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new MalformedData("A number is longer than 32 bits");
  }
}
