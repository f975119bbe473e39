package dev.tactus.engine.codec;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A growing buffer that {@link ByteReader} reads back. */
public final class ByteWriter {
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
    reserve(5);
    byte[] target = bytes;
    int at = size;
    int rest = value;
    while ((rest & ~0x7F) != 0) {
      target[at++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    target[at] = (byte) rest;
    size = at + 1;
  }

  /** Writes any {@code int}, in fewer bytes the nearer it is to zero. */
  public void writeInt(int value) {
    writeUnsigned(value << 1 ^ value >> 31);
  }

  /** Writes any {@code long}, in fewer bytes the nearer it is to zero. */
  public void writeLong(long value) {
    long rest = value << 1 ^ value >> 63;
    while ((rest & ~0x7FL) != 0) {
      writeByte((int) rest | 0x80);
      rest >>>= 7;
    }
    writeByte((int) rest);
  }

  /** Writes four bytes, lowest first. */
  public void writeFixedInt(int value) {
    reserve(4);
    bytes[size] = (byte) value;
    bytes[size + 1] = (byte) (value >> 8);
    bytes[size + 2] = (byte) (value >> 16);
    bytes[size + 3] = (byte) (value >> 24);
    size += 4;
  }

  /** Writes four bytes. Every NaN gives the same ones, because platforms differ in NaN's bits. */
  public void writeFloat(float value) {
    writeFixedInt(Float.floatToIntBits(value));
  }

  /** Writes eight bytes, the same ones for every NaN. */
  public void writeDouble(double value) {
    long bits = Double.doubleToLongBits(value);
    writeFixedInt((int) bits);
    writeFixedInt((int) (bits >> 32));
  }

  /** Writes how many items a collection has, and a flag that tells its kind. */
  public void writeFlaggedLength(int length, boolean flag) {
    writeUnsigned(length << 1 | (flag ? 1 : 0));
  }

  /** Writes the length and then each UTF-16 unit, so that half a surrogate pair survives too. */
  public void writeString(String text) {
    writeUnsigned(text.length());
    for (int at = 0; at < text.length(); at++) {
      writeUnsigned(text.charAt(at));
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
