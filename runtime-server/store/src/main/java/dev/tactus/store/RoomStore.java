package dev.tactus.store;

import dev.tactus.store.internal.MemoryBackend;
import dev.tactus.store.internal.QueuedStore;
import dev.tactus.store.internal.sqlite.SqliteBackend;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * One node's connection to the place where rooms are kept. Any thread may call it, and only {@link
 * #close} blocks. Futures complete on the store's own threads, which must not be kept waiting, and
 * fail with a {@link StoreException}.
 */
public interface RoomStore extends AutoCloseable {
  /** Returns a store that keeps a day or 32 MiB of history, until the process ends. */
  static RoomStore inMemory() {
    return new QueuedStore(new MemoryBackend(), MemoryBackend.RETENTION);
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
  default CompletableFuture<Optional<byte[]>> replay(long roomId) {
    return read(roomId).thenApplyAsync(log -> log.map(ReplayExport::of));
  }

  /** Returns all that is kept of a room's log, whoever owns it, or fails if that is over 64 MiB. */
  CompletableFuture<Optional<StoredLog>> read(long roomId);

  /**
   * Takes the open room of that name, unless a living node has it, this one included. The store
   * keeps the lease alive until it is ended.
   *
   * <p>If a record that the room needs is damaged, the claim fails with {@link DamagedRecord} and
   * the room stays as it is.
   *
   * @param create whether to begin a new, empty log if no open room has the name
   * @param address where other nodes should send this room's clients
   */
  CompletableFuture<Claim> claim(
      RoomName name, boolean create, String address, Lease.Listener listener);

  /** Says that a burst of appends is over, so that the commit need not wait for more. */
  void flush();

  /** Returns the open rooms of all nodes, and those that have no owner, oldest first. */
  CompletableFuture<List<StoredRoom>> list();

  /**
   * Keeps a small file, such as the browser module of the rules that this node runs, while this
   * node lives and then for as long as any room of its time is kept.
   */
  CompletableFuture<Void> putBlob(String key, byte[] bytes);

  /** Returns what any node put under {@code key}. */
  CompletableFuture<Optional<byte[]>> blob(String key);

  /**
   * Returns the nodes that gave an address within the last day, dead ones too.
   *
   * @param ownAddress where this node takes clients; empty if it takes none, or no longer does
   */
  CompletableFuture<List<StoredNode>> nodes(String ownAddress);

  /** Returns why writes are failing, while they are. The store retries them by itself. */
  Optional<String> fault();

  /** Stores what is queued, waiting a few seconds at most, and releases this node's rooms. */
  @Override
  void close();
}
