package dev.tactus.redis.spi;

import dev.tactus.store.StoreException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;

/** One thread's connection, made again after a failure. */
final class RedisLink implements AutoCloseable {
  private final RedisAddress address;
  private @Nullable Jedis jedis;
  private long connections;

  RedisLink(RedisAddress address) {
    this.address = address;
  }

  /** Returns how many connections it has made. */
  long connections() {
    return connections;
  }

  RedisReply run(Script script, List<?> arguments) {
    return call(connection -> script.run(connection, arguments));
  }

  /** Calls Redis with a command that is safe to repeat. */
  <T> T call(Function<Jedis, T> command) {
    boolean reused = jedis != null;
    try {
      if (jedis == null) {
        jedis = address.connect();
        connections++;
      }
      return command.apply(jedis);
    } catch (JedisException failure) {
      close();
      if (reused && failure instanceof JedisConnectionException) {
        // The server may only have restarted, or dropped an idle connection.
        return call(command);
      }
      throw new StoreException("Cannot use " + address + ": " + failure.getMessage(), failure);
    } catch (OutOfMemoryError midway) {
      // Half a command or half a reply may be left in the connection.
      close();
      throw midway;
    }
  }

  @Override
  public void close() {
    Jedis closing = jedis;
    jedis = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (JedisConnectionException unflushed) {
      // The socket is closed all the same.
    }
  }
}
