package dev.tactus.spring.internal;

import dev.tactus.postgres.PostgresStore;
import dev.tactus.servlet.ServletSettings;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoreException;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;

/** Chooses the store of an application that names none, and closes it. */
final class Storage implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Storage.class);
  private static final int DEFAULT_PORT = 8080;

  private final @Nullable DataSource source;
  private final Environment environment;
  private @Nullable RoomStore opened;

  Storage(@Nullable DataSource source, Environment environment) {
    this.source = source;
    this.environment = environment;
  }

  void applyTo(ServletSettings settings, String path) {
    int port = environment.getProperty("server.port", Integer.class, DEFAULT_PORT);
    if (source != null && isPostgres(source)) {
      opened = PostgresStore.connect(source);
      // Any number of instances may share the database, and must then find each other.
      if (port > 0 && settings.internal().isEmpty() && settings.advertised().isEmpty()) {
        String context =
            environment.getProperty("server.servlet.context-path", "").replaceFirst("/$", "");
        settings.internal("http://" + NetUtil.toSocketAddressString(host(), port) + context + path);
        LOG.info(
            "Other instances reach this one at {}, unless tactus.internal says otherwise",
            settings.internal());
      }
      LOG.info("Rooms are kept in the application's PostgreSQL");
    } else if (port == 0) {
      opened = RoomStore.inMemory();
    }
    Optional.ofNullable(opened).ifPresent(settings::store);
  }

  private static boolean isPostgres(DataSource source) {
    try (Connection connection = source.getConnection()) {
      return connection.getMetaData().getDatabaseProductName().equals("PostgreSQL");
    } catch (SQLException failure) {
      throw new StoreException("Cannot tell whether the DataSource is PostgreSQL's", failure);
    }
  }

  private String host() {
    try {
      String bound = environment.getProperty("server.address");
      InetAddress address = bound == null ? null : InetAddress.getByName(bound);
      return (address == null || address.isAnyLocalAddress() ? InetAddress.getLocalHost() : address)
          .getHostAddress();
    } catch (UnknownHostException unknown) {
      throw new IllegalStateException(
          "This machine's name has no address. Set tactus.internal.", unknown);
    }
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.close();
    }
  }
}
