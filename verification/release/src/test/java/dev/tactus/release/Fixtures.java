package dev.tactus.release;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** The files that the release left. */
final class Fixtures {
  private Fixtures() {}

  static byte[] read(String name) {
    try (InputStream file = Fixtures.class.getResourceAsStream("/33d81e3/" + name)) {
      Objects.requireNonNull(file, name);
      return (name.endsWith(".gz") ? new GZIPInputStream(file) : file).readAllBytes();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
