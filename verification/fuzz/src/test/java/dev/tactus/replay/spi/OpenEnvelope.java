package dev.tactus.replay.spi;

/** Lets the fuzzer reach the content of a replay file, past its checksum and its compression. */
public final class OpenEnvelope {
  private OpenEnvelope() {}

  public static byte[] wrap(byte[] content) {
    return Envelope.wrap(content);
  }

  public static byte[] unwrap(byte[] file) {
    return Envelope.unwrap(file);
  }
}
