package dev.tactus.wasm.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The JavaScript module that loads a compiled one. */
final class Loader {
  /** The types and the comments, which are half of the text. */
  private static final String COMMENTS = "(?s)/\\*\\*.*?\\*/|(?m)^ *//[^\n]*\n";

  private Loader() {}

  /** Returns the script, which exports {@code load} and {@code explain}. */
  static byte[] script() throws IOException {
    return (read(Loader.class, "load.js") + read(Loader.class, "explain.js"))
        .replaceAll(COMMENTS, "")
        .getBytes(StandardCharsets.UTF_8);
  }

  static String read(Class<?> neighbour, String name) throws IOException {
    try (InputStream script = Objects.requireNonNull(neighbour.getResourceAsStream(name))) {
      return new String(script.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
