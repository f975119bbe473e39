package dev.tactus.store.spi;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Reads through a store's reading thread a page at a time, so that other reads come in between. */
record QueuedArchive(Backend backend, Calls reads, BooleanSupplier abandoned)
    implements RoomArchive {
  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return reads.call(() -> backend.roomsBefore(id));
  }

  @Override
  public Optional<StoredRoom> newest(RoomName name) {
    return backend.hasIndexOfNames()
        ? reads.call(() -> backend.newest(name))
        : RoomArchive.super.newest(name);
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    return reads.call(() -> backend.log(roomId)).map(pages -> () -> next(pages));
  }

  private List<byte[]> next(LogPages pages) {
    if (abandoned.getAsBoolean()) {
      throw new StoreException("Nobody waits for this log any more");
    }
    return reads.call(pages::next);
  }

  @Override
  public List<IndexEntry> entries(String fromKey, String beforeKey, int limit) {
    return reads.call(() -> backend.entries(fromKey, beforeKey, limit));
  }

  @Override
  public Optional<StoredRoom> room(long id) {
    return reads.call(() -> backend.room(id));
  }

  /** The store stays open. */
  @Override
  public void close() {}
}
