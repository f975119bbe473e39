package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.StoredRoom;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * The right to write one room. Calls take effect in order, and are retried until the store takes
 * them or the lease is lost. Once a lease has ended, they do nothing.
 */
public interface Lease {
  /** Returns the number of the room's log, which no other room has had. */
  long roomId();

  /** Returns a number that is higher than that of every earlier owner who could still write. */
  long epoch();

  /**
   * Queues a write. The caller bounds the queue, by pausing while too much is unstored.
   *
   * @throws IllegalArgumentException if the write is out of sequence
   */
  void append(RoomWrite write);

  /** Replaces the short text that {@link StoredRoom#listing} shows on every node. */
  void describe(String listing);

  /**
   * Says whose room it is. When history must go, it is taken from the address that holds most.
   * Rooms that are charged to nobody count as one address.
   */
  void chargeTo(String address);

  /** Has the notes of later writes kept as {@link Mail}, if they are of these kinds. */
  void keepMail(Set<Mail.Kind> kinds);

  /** Like {@link #release}, and leaves the room dormant if all of it could be stored. */
  CompletableFuture<Void> rest(Rest rest);

  /** Stores what is queued and lets any node claim the room. */
  CompletableFuture<Void> release();

  /** Stores what is queued and ends the room: its name is free, and its log is history. */
  CompletableFuture<Void> closeRoom();

  /** Hears from the store, on the store's thread, and must not block it. */
  interface Listener {
    /** For an owner that only waits for its lease to end. */
    Listener DEAF =
        new Listener() {
          @Override
          public void stored(RoomWrite write) {}

          @Override
          public void lost() {}
        };

    /** Says that {@code write} and all before it are durable. */
    void stored(RoomWrite write);

    /**
     * Says that the store has lost the end of the log. Writes are dropped until the next snapshot,
     * which the room should append now, in its own sequence. Once that is {@link #stored}, so is
     * all that came before it.
     */
    default void needsSnapshot() {}

    /**
     * Says that another node has claimed the room, or that the store cannot take its writes. What
     * was not reported as stored may be lost, and nothing more will be stored.
     */
    void lost();
  }
}
