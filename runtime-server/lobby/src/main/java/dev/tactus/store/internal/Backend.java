package dev.tactus.store.internal;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The blocking half of a store. One thread writes, while another calls {@link #list}, {@link #read}
 * and {@link #blob}.
 */
public interface Backend extends AutoCloseable {
  /** Makes the answer to a claim that succeeded. */
  interface Grantor {
    Claim grant(long roomId, long epoch, StoredLog log);
  }

  /** Claims a room for which this node holds no lease. */
  Claim claim(RoomName name, boolean create, String address, Grantor grantor);

  /**
   * Makes the batches durable. If it throws, the same batches come again before any others, and
   * must not be doubled even if the first attempt took effect.
   *
   * @param number rises from 1 with each commit, but not with a repeat
   * @return the rooms whose batches were refused, because their epoch has passed
   */
  Set<Long> commit(long number, List<Batch> batches);

  /**
   * Renews leases and does a little tidying, briefly, since commits wait.
   *
   * @return the rooms that other nodes were found to have taken from this one
   */
  Set<Long> maintain(Retention retention);

  List<StoredRoom> list(boolean closedToo);

  /** Lists the nodes, on the reading thread. Unless a store is shared, there is only this one. */
  default List<StoredNode> nodes(String ownAddress) {
    return ownAddress.isEmpty() ? List.of() : List.of(new StoredNode(ownAddress, true));
  }

  /** Returns all that is kept of a log, or throws {@link LogTooLong}. */
  Optional<StoredLog> read(long roomId, long maxBytes);

  void putBlob(String key, byte[] bytes);

  Optional<byte[]> blob(String key);

  @Override
  void close();
}
