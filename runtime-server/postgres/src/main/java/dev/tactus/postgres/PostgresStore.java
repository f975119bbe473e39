package dev.tactus.postgres;

import dev.tactus.postgres.spi.PostgresBackend;
import dev.tactus.postgres.spi.Server;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.QueuedStore;
import java.net.URI;
import javax.sql.DataSource;

/**
 * Connects a node to the PostgreSQL database that its cluster shares. The store makes the schema
 * {@code tactus} if it is not there, and holds two connections until it is closed.
 */
public final class PostgresStore {
  private PostgresStore() {}

  /** Connects with the retention {@link Retention#ON_DISK}. */
  public static RoomStore connect(URI address) {
    return connect(address, Retention.ON_DISK);
  }

  /**
   * Connects, and checks that the server's settings keep what it has acknowledged.
   *
   * @param address {@code postgres://[user[:password]@]host[:port]/database}. Its query goes to the
   *     driver, as in {@code ?sslmode=verify-full}, apart from {@code durability=unchecked}, which
   *     skips the check
   * @throws dev.tactus.store.StoreException if the server cannot be reached or could lose confirmed
   *     ticks
   */
  public static RoomStore connect(URI address, Retention retention) {
    return new QueuedStore(new PostgresBackend(Server.at(address)), retention);
  }

  /** Uses the application's own connections, with the retention {@link Retention#ON_DISK}. */
  public static RoomStore connect(DataSource source) {
    return connect(source, Retention.ON_DISK);
  }

  /** Like {@link #connect(URI, Retention)}, with the application's own connections. */
  public static RoomStore connect(DataSource source, Retention retention) {
    return new QueuedStore(new PostgresBackend(new Server(source, "PostgreSQL", true)), retention);
  }
}
