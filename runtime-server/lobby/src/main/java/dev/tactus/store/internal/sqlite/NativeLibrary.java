package dev.tactus.store.internal.sqlite;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library and removes the file at once. The driver removes its copy only on
 * an orderly exit, so every crash would leave one in the temporary folder for good.
 */
final class NativeLibrary {
  private static final Logger LOG = LoggerFactory.getLogger(NativeLibrary.class);
  private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";

  private static boolean tried;

  private NativeLibrary() {}

  static synchronized void load() {
    // Windows cannot remove a library that is loaded.
    if (tried || !FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      return;
    }
    tried = true;
    String chosen = System.getProperty(FOLDER_PROPERTY);
    try {
      Path parent = Path.of(chosen != null ? chosen : System.getProperty("java.io.tmpdir"));
      loadThrough(Files.createTempDirectory(parent, "tactus-sqlite"));
    } catch (Exception failure) {
      // The first connection tries again, and reports the cause if it fails too.
      LOG.debug("SQLite's native library was not loaded and removed", failure);
    } finally {
      if (chosen == null) {
        System.clearProperty(FOLDER_PROPERTY);
      } else {
        System.setProperty(FOLDER_PROPERTY, chosen);
      }
    }
  }

  private static void loadThrough(Path folder) throws Exception {
    System.setProperty(FOLDER_PROPERTY, folder.toString());
    try {
      SQLiteJDBCLoader.initialize();
    } finally {
      remove(folder);
    }
  }

  private static void remove(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}
