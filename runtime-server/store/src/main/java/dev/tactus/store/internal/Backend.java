package dev.tactus.store.internal;

import dev.tactus.store.Claim;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredLog;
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
   * Makes the batches durable. If it throws, the same batches come again before any other write,
   * and must not be doubled even if the first attempt took effect.
   *
   * @return the rooms whose batches were refused, because their epoch has passed
   */
  Set<Long> commit(List<Batch> batches);

  /**
   * Renews leases and does a little tidying, briefly, since commits wait.
   *
   * @return the rooms that other nodes were found to have taken from this one
   */
  Set<Long> maintain();

  List<StoredRoom> list(boolean closedToo);

  Optional<StoredLog> read(long roomId);

  void putBlob(String key, byte[] bytes);

  Optional<byte[]> blob(String key);

  @Override
  void close();
}
