package dev.tactus.store.internal.sqlite;

import dev.tactus.store.StoreException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** Copies a data folder as it is at one moment, without holding up a server that writes to it. */
public final class SqliteBackup {
  private SqliteBackup() {}

  /** Makes {@code target} a data folder of its own, and returns the size of its database. */
  public static long copy(Path folder, Path target) {
    Path file = Tables.fileIn(target);
    // Under another name until it is whole, so that a copy cut short is never served.
    Path unfinished = Path.of(file + ".unfinished");
    try (Database source = Tables.connectReadOnly(folder)) {
      requireEmpty(target, unfinished);
      FolderLock.createPrivate(target);
      try {
        Files.deleteIfExists(unfinished);
        source.execute("VACUUM INTO ?", unfinished.toAbsolutePath().toString());
        try (var channel = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
          channel.force(true);
        }
        return Files.size(Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE));
      } finally {
        Files.deleteIfExists(unfinished);
      }
    } catch (IOException failure) {
      throw new StoreException("Cannot write a backup to " + target + ": " + failure, failure);
    }
  }

  private static void requireEmpty(Path target, Path leftover) throws IOException {
    if (Files.isDirectory(target)) {
      try (Stream<Path> files = Files.list(target)) {
        if (files.anyMatch(file -> !file.equals(leftover))) {
          throw new StoreException(target + " is not empty. Give each backup a new folder.");
        }
      }
    }
  }
}
