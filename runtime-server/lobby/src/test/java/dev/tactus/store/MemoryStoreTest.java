package dev.tactus.store;

import dev.tactus.store.contract.RoomStoreContract;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.MemoryBackend;

class MemoryStoreTest extends RoomStoreContract {
  private final MemoryBackend backend = new MemoryBackend();

  @Override
  protected Backend backend() {
    return backend;
  }
}
