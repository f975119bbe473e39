package dev.tactus.examples.whist.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.lobby.User;
import dev.tactus.room.MatchResult;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** The club's own database: its members, who is signed in, and how each match ended. */
final class Club {
  record Standing(String name, int played, int won, int points) {}

  private static final int PASSWORD_ROUNDS = 600_000;

  private final String url;
  private final SecureRandom random = new SecureRandom();

  Club(Path file) throws SQLException {
    url = "jdbc:sqlite:" + file;
    run(
        "CREATE TABLE IF NOT EXISTS members (name TEXT PRIMARY KEY COLLATE NOCASE, salt TEXT, hash TEXT)");
    run("CREATE TABLE IF NOT EXISTS sessions (hash TEXT PRIMARY KEY, name TEXT, expires INT)");
    run(
        "CREATE TABLE IF NOT EXISTS results (match TEXT, name TEXT, won INT, points INT, PRIMARY KEY (match, name))");
  }

  /** Returns a token for a day, unless the password is wrong. A new name becomes a member. */
  Optional<String> signIn(String name, String password)
      throws SQLException, GeneralSecurityException {
    String salt = secret();
    if (run("SELECT name FROM members WHERE name = ?", name).isEmpty()) {
      run("INSERT OR IGNORE INTO members VALUES (?, ?, ?)", name, salt, stretch(password, salt));
    }
    List<String> member = run("SELECT name, salt, hash FROM members WHERE name = ?", name).get(0);
    if (!MessageDigest.isEqual(
        stretch(password, member.get(1)).getBytes(UTF_8), member.get(2).getBytes(UTF_8))) {
      return Optional.empty();
    }
    String token = secret();
    run("DELETE FROM sessions WHERE expires < unixepoch()");
    run(
        "INSERT INTO sessions VALUES (?, ?, unixepoch('now', '+1 day'))",
        digest(token),
        member.get(0));
    return Optional.of(token);
  }

  Optional<User> userOf(String token) throws SQLException, GeneralSecurityException {
    return run("SELECT name FROM sessions WHERE hash = ? AND expires >= unixepoch()", digest(token))
        .stream()
        .map(row -> new User(row.get(0), row.get(0)))
        .findFirst();
  }

  /** A result may come twice, so its rows are keyed by the match. */
  void record(MatchResult result) throws SQLException {
    for (MatchResult.Standing standing : result.standings()) {
      String member = standing.user();
      if (member != null && result.ending() == MatchResult.Ending.FINISHED) {
        run(
            "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?)",
            result.id(),
            member,
            standing.won(),
            standing.score());
      }
    }
  }

  List<Standing> standings() throws SQLException {
    return run(
            "SELECT name, count(*), sum(won), sum(points) FROM results GROUP BY name ORDER BY 3 DESC, 4 DESC LIMIT 20")
        .stream()
        .map(
            row ->
                new Standing(
                    row.get(0),
                    Integer.parseInt(row.get(1)),
                    Integer.parseInt(row.get(2)),
                    Integer.parseInt(row.get(3))))
        .toList();
  }

  private List<List<String>> run(String sql, Object... values) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int at = 0; at < values.length; at++) {
        statement.setObject(at + 1, values[at]);
      }
      List<List<String>> rows = new ArrayList<>();
      ResultSet found = statement.execute() ? statement.getResultSet() : null;
      while (found != null && found.next()) {
        List<String> row = new ArrayList<>();
        for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
          row.add(found.getString(column));
        }
        rows.add(row);
      }
      return rows;
    }
  }

  private String secret() {
    byte[] bytes = new byte[24];
    random.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  private static String stretch(String password, String salt) throws GeneralSecurityException {
    var key = new PBEKeySpec(password.toCharArray(), salt.getBytes(UTF_8), PASSWORD_ROUNDS, 256);
    return HexFormat.of()
        .formatHex(
            SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(key).getEncoded());
  }

  private static String digest(String token) throws GeneralSecurityException {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
  }
}
