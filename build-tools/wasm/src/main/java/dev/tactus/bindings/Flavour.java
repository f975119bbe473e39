package dev.tactus.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** What a game's bindings are for. */
enum Flavour {
  /** A view inside the standard page. */
  PAGE("../_tactus/", "page.d.ts"),
  /** The npm package. */
  PACKAGE("./_tactus/", "package.d.ts");

  /** Where Tactus's own scripts are, from the bindings. */
  final String scripts;

  private final String declarationsFile;

  Flavour(String scripts, String declarationsFile) {
    this.scripts = scripts;
    this.declarationsFile = declarationsFile;
  }

  /** Returns the declarations that all games share, with words such as {@code $state} to fill. */
  String declarations() {
    return read("common.d.ts") + read(declarationsFile);
  }

  private static String read(String name) {
    try (InputStream text = Objects.requireNonNull(Flavour.class.getResourceAsStream(name))) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
