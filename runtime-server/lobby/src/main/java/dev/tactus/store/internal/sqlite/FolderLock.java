package dev.tactus.store.internal.sqlite;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tactus.store.StoreException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;

/** Keeps a second server out of a data folder. The system frees it when its process dies. */
final class FolderLock implements AutoCloseable {
  // Closing any channel to a file frees the whole process's lock on it, so a second attempt from
  // this process must be refused before it opens one.
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel channel;

  FolderLock(Path folder) {
    try {
      createPrivate(folder);
      file = folder.toRealPath().resolve("server.lock");
      synchronized (HELD) {
        if (HELD.contains(file)) {
          throw inUse(folder);
        }
        channel = FileChannel.open(file, CREATE, WRITE);
        if (channel.tryLock() == null) {
          channel.close();
          throw inUse(folder);
        }
        HELD.add(file);
      }
    } catch (IOException failure) {
      throw new StoreException("Cannot use " + folder + " as a data folder: " + failure, failure);
    }
  }

  @Override
  public void close() {
    synchronized (HELD) {
      HELD.remove(file);
      try {
        channel.close();
      } catch (IOException failure) {
        throw new StoreException("Cannot unlock " + file + ": " + failure, failure);
      }
    }
  }

  /** Logs hold referees' secrets, which other users of the machine have no business reading. */
  static void createPrivate(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
      var posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
      if (posix != null) {
        posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
      }
    }
  }

  private static StoreException inUse(Path folder) {
    return new StoreException(
        "Another server is using the data folder "
            + folder
            + ". Stop it, or give this one a folder of its own with --data.");
  }
}
