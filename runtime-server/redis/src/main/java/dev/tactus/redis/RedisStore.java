package dev.tactus.redis;

import dev.tactus.redis.spi.RedisBackend;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoreException;
import dev.tactus.store.spi.QueuedStore;
import java.net.URI;

/** Connects a node to the Redis or Valkey server that its cluster shares. */
public final class RedisStore {
  private RedisStore() {}

  /** Connects with the retention {@link Retention#IN_REDIS}. */
  public static RoomStore connect(URI address) {
    return connect(address, Retention.IN_REDIS);
  }

  /**
   * Connects, and checks that the server's settings keep what it has acknowledged.
   *
   * @param address {@code redis[s]://[[user]:password@]host[:port][/database]}; the query {@code
   *     ?durability=unchecked} skips the check, for servers that hide their settings
   * @throws StoreException if the server cannot be reached or could lose confirmed ticks
   */
  public static RoomStore connect(URI address, Retention retention) {
    return new QueuedStore(new RedisBackend(address), retention);
  }
}
