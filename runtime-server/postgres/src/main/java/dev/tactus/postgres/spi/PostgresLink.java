package dev.tactus.postgres.spi;

import dev.tactus.store.StoreException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's connection, made again after a failure. Each statement is a transaction by itself,
 * so a node that freezes holds no lock, and a pooler in transaction mode changes nothing.
 */
final class PostgresLink implements AutoCloseable {
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Long enough for a snapshot of the largest size. */
  private static final int TIMEOUT_MILLIS = 20_000;

  private final Server server;
  private @Nullable Connection connection;
  private long connections;

  PostgresLink(Server server) {
    this.server = server;
  }

  /** Returns how many connections it has made. */
  long connections() {
    return connections;
  }

  /** Runs a statement that is safe to repeat, and reads the rows that it gives. */
  <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
    boolean reused = connection != null;
    try (PreparedStatement statement = connect().prepareStatement(sql)) {
      for (int at = 0; at < values.length; at++) {
        statement.setObject(at + 1, values[at]);
      }
      var results = new ArrayList<T>();
      try (ResultSet rows = statement.execute() ? statement.getResultSet() : null) {
        while (rows != null && rows.next()) {
          results.add(reader.read(rows));
        }
      }
      return results;
    } catch (SQLException failure) {
      close();
      // Classes 08 and 57: the server may only have restarted, or dropped an idle connection.
      if (reused && String.valueOf(failure.getSQLState()).matches("08...|57P0.")) {
        return query(sql, reader, values);
      }
      throw explained(failure);
    } catch (OutOfMemoryError midway) {
      close();
      throw midway;
    }
  }

  void execute(String sql, @Nullable Object... values) {
    query(sql, row -> true, values);
  }

  /** Runs statements as one transaction, which the server gets whole. */
  void script(String sql) {
    try (Statement statement = connect().createStatement()) {
      statement.execute(sql);
    } catch (SQLException failure) {
      close();
      throw explained(failure);
    }
  }

  private Connection connect() throws SQLException {
    if (connection == null) {
      connection = server.source().getConnection();
      connections++;
      connection.setAutoCommit(true);
      connection.setNetworkTimeout(Runnable::run, TIMEOUT_MILLIS);
    }
    return connection;
  }

  private StoreException explained(SQLException failure) {
    // Later lines may quote a row, and so a referee's secrets.
    String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    return new StoreException("Cannot use " + server + ": " + cause);
  }

  @Override
  public void close() {
    Connection closing = connection;
    connection = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (SQLException brokenAlready) {
      // The socket is closed all the same.
    }
  }
}
