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

  /** Uses the data folder if the temporary one is missing, read-only or may hold no programs. */
  static synchronized void load(Path dataFolder) {
    // Windows cannot remove a library that is loaded.
    if (tried || !FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      return;
    }
    tried = true;
    String chosen = System.getProperty(FOLDER_PROPERTY);
    Path usual = Path.of(chosen != null ? chosen : System.getProperty("java.io.tmpdir"));
    try {
      if (!loadsFrom(usual) && !loadsFrom(dataFolder)) {
        // The first connection tries again, and fails.
        LOG.error("SQLite's native library loads neither from {} nor from {}", usual, dataFolder);
      }
    } finally {
      if (chosen == null) {
        System.clearProperty(FOLDER_PROPERTY);
      } else {
        System.setProperty(FOLDER_PROPERTY, chosen);
      }
    }
  }

  private static boolean loadsFrom(Path parent) {
    try {
      loadThrough(Files.createTempDirectory(parent, "tactus-sqlite"));
      return true;
    } catch (Exception | LinkageError failure) {
      LOG.debug("SQLite's native library was not loaded from {}", parent, failure);
      return false;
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
