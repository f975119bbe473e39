package dev.tactus.store.internal;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Reads through a store's reading thread a page at a time, so that other reads come in between. */
record QueuedArchive(Backend backend, Calls reads) implements RoomArchive {
  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return call(() -> backend.roomsBefore(id));
  }

  @Override
  public Optional<StoredRoom> newest(RoomName name) {
    return backend.hasIndexOfNames()
        ? call(() -> backend.newest(name))
        : RoomArchive.super.newest(name);
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    return call(() -> backend.log(roomId)).map(pages -> () -> call(pages::next));
  }

  /** The store stays open. */
  @Override
  public void close() {}

  private <T> T call(Supplier<T> work) {
    try {
      return reads.submit(work).join();
    } catch (CompletionException failure) {
      throw Faults.explained(Objects.requireNonNullElse(failure.getCause(), failure));
    }
  }
}
