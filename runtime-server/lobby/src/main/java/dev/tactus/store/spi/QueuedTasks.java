package dev.tactus.store.spi;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Has a store's threads carry out its tasks, between commits. */
record QueuedTasks(Backend backend, Calls writes, Calls reads) implements StoreTasks {
  @Override
  public List<Boolean> swap(List<Swap> swaps) {
    return writes.call(() -> backend.swap(swaps));
  }

  @Override
  public List<RoomName> dueRooms(long nowMillis, int skip, int limit) {
    return reads.call(() -> backend.dueRooms(nowMillis, skip, limit));
  }

  @Override
  public boolean remove(long roomId) {
    return writes.call(() -> backend.remove(roomId));
  }

  /** It may take so long that the store counts as silent, which fails the call but not the work. */
  @Override
  public void scrub() {
    var started = new AtomicBoolean();
    var work = new CompletableFuture<Boolean>();
    try {
      writes.call(
          () -> {
            started.set(true);
            return work.completeAsync(
                () -> {
                  backend.scrub();
                  return true;
                },
                Runnable::run);
          });
    } catch (StoreException failure) {
      if (!started.get()) {
        throw failure;
      }
    }
    Calls.await(work);
  }
}
