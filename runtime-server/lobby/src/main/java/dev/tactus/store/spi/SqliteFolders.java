package dev.tactus.store.spi;

import dev.tactus.store.internal.sqlite.SqliteArchive;
import dev.tactus.store.internal.sqlite.SqliteBackup;
import java.nio.file.Path;

/** Works on a data folder without a server, and beside one that has it open. */
public final class SqliteFolders {
  private SqliteFolders() {}

  public static CopySource read(Path folder) {
    return new SqliteArchive(folder);
  }

  /** Copies a folder as it is at one moment, and returns the copy's size in bytes. */
  public static long backUp(Path folder, Path target) {
    return SqliteBackup.copy(folder, target);
  }
}
