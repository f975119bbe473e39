package dev.tactus.store;

import dev.tactus.store.contract.RoomStoreContract;
import dev.tactus.store.internal.MemoryBackend;
import dev.tactus.store.internal.QueuedStore;

class MemoryStoreTest extends RoomStoreContract {
  private final MemoryBackend backend = new MemoryBackend();

  @Override
  protected RoomStore open(Retention retention) {
    return new QueuedStore(backend, retention);
  }
}
