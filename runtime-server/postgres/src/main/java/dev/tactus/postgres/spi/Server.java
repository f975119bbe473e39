package dev.tactus.postgres.spi;

import dev.tactus.core.spi.Authority;
import dev.tactus.store.StoreException;
import java.net.URI;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Where the database is.
 *
 * @param name for messages, without the password
 */
public record Server(DataSource source, String name, boolean checksDurability) {
  static final String UNCHECKED = "durability=unchecked";

  private static final int DEFAULT_PORT = 5432;
  private static final int CONNECT_SECONDS = 5;

  public static Server at(URI uri) {
    Authority authority = Authority.parse(uri.getAuthority()).orElse(null);
    if (!String.valueOf(uri.getScheme()).matches("postgres(ql)?")
        || authority == null
        || !uri.getPath().matches("/[^/]+")) {
      throw new StoreException(
          "A store's address has the form postgres://[user[:password]@]host[:port]/database");
    }
    var source = new PGSimpleDataSource();
    source.setServerNames(new String[] {authority.host()});
    source.setPortNumbers(new int[] {authority.portOr(DEFAULT_PORT)});
    source.setDatabaseName(uri.getPath().substring(1));
    source.setApplicationName("Tactus");
    source.setConnectTimeout(CONNECT_SECONDS);
    source.setSocketTimeout(CONNECT_SECONDS);
    // A pooler may run each statement on another connection, which would not know a prepared one.
    source.setPrepareThreshold(0);
    String login = authority.login();
    if (login != null) {
      String[] parts = login.split(":", 2);
      source.setUser(parts[0]);
      source.setPassword(parts.length > 1 ? parts[1] : null);
    }
    List<String> options =
        uri.getQuery() == null ? List.of() : List.of(uri.getQuery().split("&", -1));
    options.stream().filter(it -> !it.equals(UNCHECKED)).forEach(it -> set(source, it));
    return new Server(source, "PostgreSQL at " + authority, !options.contains(UNCHECKED));
  }

  private static void set(PGSimpleDataSource source, String option) {
    String[] parts = option.split("=", 2);
    try {
      source.setProperty(parts[0], parts.length > 1 ? parts[1] : "true");
    } catch (SQLException unknown) {
      throw new StoreException("PostgreSQL's driver has no option " + parts[0], unknown);
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
