package dev.tactus.redis.spi;

import dev.tactus.store.StoreException;
import dev.tactus.store.spi.Records;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisAccessControlException;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.params.SetParams;

/** Refuses a server that could lose or mix up what it acknowledges. */
final class RequiredSettings {
  private static final String FORMAT_KEY = "tactus:format";
  private static final List<Map.Entry<String, String>> DURABILITY =
      List.of(
          Map.entry("appendonly", "yes"),
          Map.entry("appendfsync", "always"),
          Map.entry("no-appendfsync-on-rewrite", "no"),
          Map.entry("maxmemory-policy", "noeviction"));

  private RequiredSettings() {}

  /** Returns the format that the server holds, which is this version's. */
  static String check(Jedis jedis, RedisAddress address) {
    String info = info(jedis);
    if (info.matches("(?s).*\\bredis_version:([0-5]\\.|6\\.[01]\\.).*")) {
      throw new StoreException(address + " is too old. Use Redis 6.2 or later, or Valkey.");
    }
    if (info.contains("cluster_enabled:1") || info.contains("role:slave")) {
      throw new StoreException(
          address + " is a replica or part of a Redis Cluster. Use a single primary.");
    }
    if (address.checksDurability) {
      checkDurability(jedis, address);
    }
    if (!jedis.exists(FORMAT_KEY)) {
      jedis.set(FORMAT_KEY, Integer.toString(Records.FORMAT), SetParams.setParams().nx());
    }
    String format = jedis.get(FORMAT_KEY);
    Records.requireFormat(format, address.toString());
    return format;
  }

  /** A user without {@code @dangerous} may not ask, and then meets a wrong server at a write. */
  private static String info(Jedis jedis) {
    try {
      return jedis.info();
    } catch (JedisAccessControlException forbidden) {
      if (!String.valueOf(forbidden.getMessage()).startsWith("NOPERM")) {
        throw forbidden;
      }
      return "";
    }
  }

  private static void checkDurability(Jedis jedis, RedisAddress address) {
    String optOut = "add ?" + RedisAddress.UNCHECKED + " to the store's address.";
    try {
      List<String> wanted =
          DURABILITY.stream()
              .filter(it -> !it.getValue().equals(jedis.configGet(it.getKey()).get(it.getKey())))
              .map(it -> "--" + it.getKey() + " " + it.getValue())
              .toList();
      if (!wanted.isEmpty()) {
        throw new StoreException(
            "%s could lose confirmed ticks. Start it with %s. To accept that risk instead, %s"
                .formatted(address, String.join(" ", wanted), optOut));
      }
    } catch (JedisDataException refusal) {
      throw new StoreException(
          "%s does not show its settings (%s). Make sure that it has %s, then %s"
              .formatted(address, refusal.getMessage(), DURABILITY, optOut),
          refusal);
    }
  }
}
