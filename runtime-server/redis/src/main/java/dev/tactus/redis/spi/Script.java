package dev.tactus.redis.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/** A Lua script from the class path, with the definitions that all scripts share before it. */
final class Script {
  private final byte[] source;
  private volatile byte @Nullable [] digest;

  Script(String name) {
    source = (resource("common") + resource(name)).getBytes(UTF_8);
  }

  /** Runs the script. Arguments that are not bytes are sent as text. */
  RedisReply run(Jedis jedis, List<?> arguments) {
    byte[][] encoded = new byte[arguments.size()][];
    for (int at = 0; at < encoded.length; at++) {
      Object argument = arguments.get(at);
      encoded[at] = argument instanceof byte[] bytes ? bytes : argument.toString().getBytes(UTF_8);
    }
    byte[] known = digest;
    try {
      return new RedisReply(
          (List<?>) jedis.evalsha(known == null ? load(jedis) : known, 0, encoded));
    } catch (JedisNoScriptException forgotten) {
      return new RedisReply((List<?>) jedis.evalsha(load(jedis), 0, encoded));
    }
  }

  private byte[] load(Jedis jedis) {
    byte[] loaded = jedis.scriptLoad(source);
    digest = loaded;
    return loaded;
  }

  private static String resource(String name) {
    try (InputStream in = Script.class.getResourceAsStream(name + ".lua")) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
