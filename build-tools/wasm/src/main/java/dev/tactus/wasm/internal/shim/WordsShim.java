package dev.tactus.wasm.internal.shim;

/** The codecs' wide loads and stores, a byte at a time: WebAssembly's arrays allow no other way. */
public final class WordsShim {
  private WordsShim() {}

  public static int getInt(byte[] bytes, int at) {
    return (bytes[at] & 0xFF)
        | (bytes[at + 1] & 0xFF) << 8
        | (bytes[at + 2] & 0xFF) << 16
        | bytes[at + 3] << 24;
  }

  public static long getLong(byte[] bytes, int at) {
    return (getInt(bytes, at) & 0xFFFF_FFFFL) | (long) getInt(bytes, at + 4) << 32;
  }

  public static void putShort(byte[] bytes, int at, int value) {
    bytes[at] = (byte) value;
    bytes[at + 1] = (byte) (value >> 8);
  }

  public static void putInt(byte[] bytes, int at, int value) {
    putShort(bytes, at, value);
    putShort(bytes, at + 2, value >> 16);
  }

  public static void putLong(byte[] bytes, int at, long value) {
    putInt(bytes, at, (int) value);
    putInt(bytes, at + 4, (int) (value >> 32));
  }

  public static String getAscii(byte[] bytes, int at, int length) {
    char[] units = new char[length];
    for (int next = 0; next < length; next++) {
      units[next] = (char) bytes[at + next];
    }
    return new String(units);
  }
}
