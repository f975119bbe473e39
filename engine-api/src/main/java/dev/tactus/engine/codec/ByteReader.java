package dev.tactus.engine.codec;

import java.util.Arrays;

/** Reads what {@link ByteWriter} wrote. Bad bytes give {@link MalformedData} and nothing else. */
public final class ByteReader {
  private final byte[] bytes;
  private int position;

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
      throw new MalformedData("The data ends too soon, after " + position + " bytes");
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
    int length = readUnsigned();
    if (length > remaining()) {
      throw new MalformedData(
          "A length of " + length + " exceeds the " + remaining() + " bytes left");
    }
    return length;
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
    return readByte() | readByte() << 8 | readByte() << 16 | readByte() << 24;
  }

  /** Reads what {@link ByteWriter#writeString} wrote. */
  public String readString() {
    char[] units = new char[readLength()];
    for (int at = 0; at < units.length; at++) {
      units[at] = (char) readIndex(Character.MAX_VALUE + 1);
    }
    return new String(units);
  }

  /** Reads what {@link ByteWriter#writeBytes} wrote. */
  public byte[] readBytes() {
    int length = readLength();
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  private int readVarint() {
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
