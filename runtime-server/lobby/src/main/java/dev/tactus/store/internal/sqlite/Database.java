package dev.tactus.store.internal.sqlite;

import dev.tactus.store.StoreException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.sqlite.SQLiteConfig;

/** One thread's connection, with its prepared statements. */
final class Database implements AutoCloseable {
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private static final int BUSY_TIMEOUT_MILLIS = 2000;

  final Path file;
  private final Connection connection;
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  Database(Path file, boolean readOnly) {
    this.file = file;
    NativeLibrary.load(file.toAbsolutePath().resolveSibling(""));
    var config = new SQLiteConfig();
    config.setReadOnly(readOnly);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    // The data folder may be the only one that can be written.
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    config.setGetGeneratedKeys(false);
    try {
      // As a URI, so that a question mark in a folder's name is not taken for options.
      connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    } catch (SQLException failure) {
      throw explained(failure);
    }
  }

  /** Reads a column of bytes; the driver gives null for none. */
  static byte[] bytes(ResultSet row, int column) throws SQLException {
    return Objects.requireNonNullElseGet(row.getBytes(column), () -> new byte[0]);
  }

  void execute(String sql, Object... values) {
    try {
      PreparedStatement statement = prepare(sql, values);
      if (statement.execute()) {
        statement.getResultSet().close();
      }
    } catch (SQLException failure) {
      throw discard(sql, failure);
    }
  }

  <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
    try (ResultSet rows = prepare(sql, values).executeQuery()) {
      var results = new ArrayList<T>();
      while (rows.next()) {
        results.add(reader.read(rows));
      }
      return results;
    } catch (SQLException failure) {
      throw discard(sql, failure);
    }
  }

  Optional<Long> number(String sql, Object... values) {
    return query(sql, row -> row.getLong(1), values).stream().findFirst();
  }

  <T> T inTransaction(Supplier<T> work) {
    execute("BEGIN");
    try {
      T result = work.get();
      execute("COMMIT");
      return result;
    } catch (RuntimeException | Error failure) {
      try {
        execute("ROLLBACK");
      } catch (StoreException rolledBackAlready) {
        failure.addSuppressed(rolledBackAlready);
      }
      throw failure;
    }
  }

  void atomically(Runnable work) {
    inTransaction(
        () -> {
          work.run();
          return true;
        });
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException failure) {
      throw explained(failure);
    }
  }

  private PreparedStatement prepare(String sql, Object... values) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int at = 0; at < values.length; at++) {
      statement.setObject(at + 1, values[at]);
    }
    return statement;
  }

  /** The driver finalizes a statement after most failures, so it cannot be used again. */
  private StoreException discard(String sql, SQLException failure) {
    PreparedStatement statement = statements.remove(sql);
    try {
      if (statement != null) {
        statement.close();
      }
    } catch (SQLException closing) {
      failure.addSuppressed(closing);
    }
    return explained(failure);
  }

  private StoreException explained(SQLException failure) {
    return new StoreException("Cannot use " + file + ": " + failure.getMessage(), failure);
  }
}
