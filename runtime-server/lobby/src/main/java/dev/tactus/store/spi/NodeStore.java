package dev.tactus.store.spi;

import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A store as a node uses it. */
public interface NodeStore extends RoomStore {
  static NodeStore of(RoomStore store) {
    if (store instanceof NodeStore own) {
      return own;
    }
    throw new IllegalArgumentException(
        "A store must come from RoomStore's own methods or from RedisStore, unlike "
            + store.getClass().getName());
  }

  @Override
  default CompletableFuture<Optional<byte[]>> replay(long roomId) {
    return CompletableFuture.supplyAsync(
        () -> ReplayExport.whole(archive(), roomId).map(ReplayStream::readAll));
  }

  @Override
  default CompletableFuture<Optional<byte[]>> replay(String matchId) {
    return CompletableFuture.supplyAsync(
        () ->
            new MatchIndex(archive())
                .find(matchId)
                .flatMap(match -> ReplayExport.whole(archive(), match))
                .map(ReplayStream::readAll));
  }

  /** Returns a view of every room, whoever owns it. Its calls block. */
  default RoomArchive archive() {
    return archive(() -> false);
  }

  /** Returns such a view, whose logs throw {@link StoreException} once nobody wants the rest. */
  RoomArchive archive(BooleanSupplier abandoned);

  /** Returns the tasks that need no lease. */
  StoreTasks tasks();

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

  /**
   * Ends the open room of that name without reading its log, which may be damaged.
   *
   * @return false if there is none, or a living node has it
   */
  CompletableFuture<Boolean> closeRoom(RoomName name);

  /** Says that a burst of appends is over, so that the commit need not wait for more. */
  void flush();

  /** Returns all nodes' open rooms and those with no owner, oldest first, but no dormant ones. */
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

  /**
   * Returns why the store takes no writes, while it does not, even if none is waiting. It retries
   * them by itself. Claims fail at once meanwhile, with this reason.
   */
  Optional<String> fault();

  /** Completes with the cause if one of the store's threads dies. Nothing is stored after that. */
  CompletableFuture<Throwable> broken();
}
