package dev.tactus.cli.internal;

import dev.tactus.postgres.spi.PostgresBackend;
import dev.tactus.postgres.spi.Server;
import dev.tactus.redis.spi.RedisBackend;
import dev.tactus.store.spi.ClusterBackend;
import java.net.URI;
import java.net.URISyntaxException;

/** The stores that an address names, and that several nodes can share. */
final class SharedStores {
  static final String FORMS = "postgres://HOST/DATABASE or redis://HOST:PORT";

  private SharedStores() {}

  static boolean isShared(String address) {
    return address.matches("(rediss?|postgres(ql)?)://[!-~]+");
  }

  static boolean isRedis(String address) {
    return address.startsWith("redis");
  }

  /** Connects, and names {@code option} if the address is wrong. */
  static ClusterBackend connect(String option, String address) {
    if (!isShared(address)) {
      throw new IllegalArgumentException(option + " takes " + FORMS + ".");
    }
    try {
      var uri = new URI(address);
      return isRedis(address) ? new RedisBackend(uri) : new PostgresBackend(Server.at(uri));
    } catch (URISyntaxException e) {
      // Its message would show the password.
      throw new IllegalArgumentException(option + " is no URL: " + e.getReason() + ".");
    }
  }
}
