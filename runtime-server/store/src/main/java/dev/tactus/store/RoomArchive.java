package dev.tactus.store;

import dev.tactus.store.internal.sqlite.SqliteArchive;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The logs that a store keeps, for reading only. */
public interface RoomArchive extends AutoCloseable {
  /**
   * Reads the SQLite store in {@code folder}, on the caller's thread, whether or not a server has
   * it open. It shows no owners.
   *
   * @throws StoreException if the folder holds no store that this version can read
   */
  static RoomArchive inFolder(Path folder) {
    return new SqliteArchive(folder);
  }

  /** Returns every room that is kept, closed ones too, oldest first. */
  CompletableFuture<List<StoredRoom>> history();

  /**
   * Returns what is kept of the log of a room, open or closed, whoever owns it. Of a very long one,
   * that is the newest 64 MiB and the rest of the segment in which they begin.
   */
  CompletableFuture<Optional<StoredLog>> read(long roomId);

  @Override
  void close();
}
