package dev.tactus.engine.codec.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Moves several bytes of an array at once, lowest first. The browser build, which has no such
 * instructions, replaces each method.
 */
public final class Words {
  /** Apart, so that nothing leads a browser's compiler here. */
  private static final class Views {
    static final VarHandle SHORTS =
        MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle INTS =
        MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle LONGS =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  }

  private Words() {}

  public static int getInt(byte[] bytes, int at) {
    return (int) Views.INTS.get(bytes, at);
  }

  public static long getLong(byte[] bytes, int at) {
    return (long) Views.LONGS.get(bytes, at);
  }

  public static void putShort(byte[] bytes, int at, int value) {
    Views.SHORTS.set(bytes, at, (short) value);
  }

  public static void putInt(byte[] bytes, int at, int value) {
    Views.INTS.set(bytes, at, value);
  }

  public static void putLong(byte[] bytes, int at, long value) {
    Views.LONGS.set(bytes, at, value);
  }

  /** Returns the text of bytes that are all below 128. */
  @SuppressWarnings("deprecation") // Exact for such bytes, and unlike a charset's, it is inlined.
  public static String getAscii(byte[] bytes, int at, int length) {
    return new String(bytes, 0, at, length);
  }
}
