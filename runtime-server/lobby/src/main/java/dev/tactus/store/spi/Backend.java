package dev.tactus.store.spi;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The blocking half of a store. One thread writes, while another calls {@link #list}, {@link
 * #nodes}, {@link #blob}, {@link #dueRooms} and what a {@link RoomArchive} has.
 */
public interface Backend extends RoomArchive, StoreTasks {
  /** Makes the answer to a claim that succeeded, or throws {@link DamagedRecord}. */
  interface Grantor {
    /** Takes the log from its last snapshot on. */
    Claim grant(long roomId, long epoch, LogPages tail, @Nullable Rest rest);
  }

  /** Claims a room for which this node holds no lease. */
  Claim claim(RoomName name, boolean create, String address, Grantor grantor);

  /**
   * Makes the batches durable. If it throws, the same batches come again before any others, and
   * must not be doubled even if the first attempt took effect.
   *
   * @param number rises from 1 with each commit, but not with a repeat
   * @return by room, why nothing of its batch was stored
   */
  Map<Long, Setback> commit(long number, List<Batch> batches);

  /**
   * Keeps this node's leases alive, and throws if the store would take no write now.
   *
   * @return whether rooms may have been taken or shortened, so that each must try a batch
   */
  boolean renew();

  /**
   * Removes a little history, briefly, since commits wait.
   *
   * @return whether there is more to do
   */
  boolean tidy(Retention retention);

  /** Returns the open rooms that are not dormant, oldest first. */
  List<StoredRoom> list();

  /** Returns whether {@link #newest} is as quick as reading one page of rooms. */
  default boolean hasIndexOfNames() {
    return false;
  }

  /** Lists the nodes. Unless a store is shared, there is only this one. */
  default List<StoredNode> nodes(String ownAddress) {
    return ownAddress.isEmpty() ? List.of() : List.of(new StoredNode(ownAddress, true));
  }

  void putBlob(String key, byte[] bytes);

  Optional<byte[]> blob(String key);
}
