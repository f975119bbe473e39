package dev.tactus.redis.internal;

import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.RoomArchive;
import dev.tactus.store.internal.StoredLog;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;

/** Reads a cluster's rooms without becoming a node, so it holds no lease and expires nothing. */
public final class RedisArchive implements RoomArchive {
  private final RedisBackend backend;

  public RedisArchive(URI address) {
    backend = new RedisBackend(address);
  }

  @Override
  public List<StoredRoom> history() {
    return backend.list(true);
  }

  /** In one stretch: what fits in the memory of Redis is small enough. */
  @Override
  public void read(long roomId, Consumer<StoredLog> stretches) {
    backend.read(roomId, Long.MAX_VALUE).ifPresent(stretches);
  }

  @Override
  public void close() {
    backend.close();
  }
}
