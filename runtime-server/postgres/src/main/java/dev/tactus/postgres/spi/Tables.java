package dev.tactus.postgres.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.store.StoreException;
import dev.tactus.store.spi.Records;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Checks a server, and makes the tables if they are not there. */
final class Tables {
  private static final String UNSAFE_SETTINGS =
      """
      SELECT name FROM pg_settings
      WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off' ORDER BY name\
      """;

  private Tables() {}

  static void prepare(PostgresLink link, Server server) {
    check(link, server);
    if (text(link, "(to_regclass('tactus.format') IS NULL)::text").equals("true")) {
      link.script(resource());
    }
    Records.requireFormat(text(link, "version::text FROM tactus.format"), server.name());
  }

  private static void check(PostgresLink link, Server server) {
    if (text(link, "pg_is_in_recovery()::text").equals("true")) {
      throw new StoreException(server + " is a replica. Use the primary.");
    }
    if (!text(link, "current_setting('server_encoding')").equals("UTF8")) {
      throw new StoreException(server + " cannot hold every name. Use a database in UTF8.");
    }
    List<String> unsafe = link.query(UNSAFE_SETTINGS, row -> row.getString(1));
    if (server.checksDurability() && !unsafe.isEmpty()) {
      throw new StoreException(
          "%s could lose confirmed ticks. Turn on %s. To accept that risk instead, add ?%s to the store's address."
              .formatted(server, String.join(" and ", unsafe), Server.UNCHECKED));
    }
  }

  private static String text(PostgresLink link, String expression) {
    return link.query("SELECT " + expression, row -> String.valueOf(row.getString(1))).get(0);
  }

  private static String resource() {
    try (InputStream in = Tables.class.getResourceAsStream("schema.sql")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
