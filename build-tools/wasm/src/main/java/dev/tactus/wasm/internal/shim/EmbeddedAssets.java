package dev.tactus.wasm.internal.shim;

/** Unpacks a binary asset, which the build keeps in the module as a string. */
public final class EmbeddedAssets {
  private EmbeddedAssets() {}

  /** Returns a byte for each character. */
  public static byte[] bytes(String content) {
    byte[] bytes = new byte[content.length()];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = (byte) content.charAt(at);
    }
    return bytes;
  }
}
