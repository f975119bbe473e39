package dev.tactus.redis.spi;

import dev.tactus.core.spi.Authority;
import dev.tactus.store.StoreException;
import java.net.URI;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.SslOptions;

/** Where Redis is and how to log in. Its text has no password. */
final class RedisAddress {
  static final String UNCHECKED = "durability=unchecked";

  private static final int DEFAULT_PORT = 6379;
  private static final int TIMEOUT_MILLIS = 2000;

  final boolean checksDurability;
  private final HostAndPort server;
  private final JedisClientConfig config;

  RedisAddress(URI uri) {
    boolean secure = "rediss".equals(uri.getScheme());
    checksDurability = uri.getQuery() == null;
    Authority authority = Authority.parse(uri.getAuthority()).orElse(null);
    String user = authority == null ? null : authority.login();
    if (!(secure || "redis".equals(uri.getScheme()))
        || authority == null
        || !uri.getPath().matches("(/\\d{0,5})?")
        || !(checksDurability || uri.getQuery().equals(UNCHECKED))
        || (user != null && !user.contains(":"))) {
      throw new StoreException(
          "A store's address has the form redis[s]://[[user]:password@]host[:port][/database][?"
              + UNCHECKED
              + "]");
    }
    server = new HostAndPort(authority.host(), authority.portOr(DEFAULT_PORT));
    // Only what Jedis 6 has too, since Spring Boot chooses its version.
    var builder =
        DefaultJedisClientConfig.builder()
            .protocol(RedisProtocol.RESP2)
            .timeoutMillis(TIMEOUT_MILLIS);
    if (secure) {
      builder.sslOptions(SslOptions.builder().build());
    }
    if (uri.getPath().length() > 1) {
      builder.database(Integer.parseInt(uri.getPath().substring(1)));
    }
    if (user != null) {
      String[] login = user.split(":", 2);
      builder.user(login[0].isEmpty() ? null : login[0]).password(login[1]);
    }
    config = builder.build();
  }

  Jedis connect() {
    return new Jedis(server, config);
  }

  @Override
  public String toString() {
    return "Redis at " + server;
  }
}
