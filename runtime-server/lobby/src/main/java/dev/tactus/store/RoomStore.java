package dev.tactus.store;

import dev.tactus.store.internal.sqlite.SqliteBackend;
import dev.tactus.store.spi.MemoryBackend;
import dev.tactus.store.spi.QueuedStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * One node's connection to the place where rooms are kept. Any thread may call it, and only {@link
 * #close} blocks. Futures complete on the store's own threads, which must not be kept waiting, and
 * fail with a {@link StoreException}. Only Tactus implements it.
 */
public interface RoomStore extends AutoCloseable {
  /** Returns a store that lasts until the process ends, with {@link Retention#IN_MEMORY}. */
  static RoomStore inMemory() {
    return inMemory(Retention.IN_MEMORY);
  }

  /** Returns a store that lasts until the process ends. */
  static RoomStore inMemory(Retention retention) {
    return new QueuedStore(new MemoryBackend(), retention);
  }

  /** Opens the SQLite store in {@code folder}, with the retention {@link Retention#ON_DISK}. */
  static RoomStore inFolder(Path folder) {
    return inFolder(folder, Retention.ON_DISK);
  }

  /**
   * Opens the SQLite store in {@code folder}, creating both if need be.
   *
   * @throws StoreException if another server has it open, or it cannot be read
   */
  static RoomStore inFolder(Path folder, Retention retention) {
    return new QueuedStore(SqliteBackend.open(folder), retention);
  }

  /** Returns every room that is kept, closed ones too, oldest first. */
  CompletableFuture<List<StoredRoom>> history();

  /**
   * Returns the replay file of all that is kept of a room, open or closed. It fails if the room's
   * log is over 64 MiB, which is for the command {@code replay export}.
   *
   * @param roomId a {@link StoredRoom#id}
   */
  CompletableFuture<Optional<byte[]>> replay(long roomId);

  /**
   * Returns the replay file of one match, open or past, unless it is no longer kept.
   *
   * @param matchId a {@link dev.tactus.room.MatchResult#id}
   */
  CompletableFuture<Optional<byte[]>> replay(String matchId);

  /** Stores what is queued, waiting a few seconds at most, and releases this node's rooms. */
  @Override
  void close();
}
