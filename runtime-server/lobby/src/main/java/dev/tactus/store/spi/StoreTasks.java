package dev.tactus.store.spi;

import dev.tactus.store.RoomName;
import java.util.List;

/** What a node does to a store without holding a room. Every call blocks. */
public interface StoreTasks {
  /** Makes each swap durable, and returns for each whether it was made. */
  List<Boolean> swap(List<Swap> swaps);

  /** Returns a page of the dormant rooms whose rest is over, earliest deadline first. */
  List<RoomName> dueRooms(long nowMillis, int skip, int limit);

  /**
   * Removes a room, open or closed, with its log and its entries in the index.
   *
   * @return false, with nothing removed, if a living node has it
   */
  boolean remove(long roomId);

  /** Leaves no trace in the store's files of what was removed, as far as the store can. */
  void scrub();
}
