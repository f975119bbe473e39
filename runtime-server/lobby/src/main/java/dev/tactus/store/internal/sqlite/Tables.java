package dev.tactus.store.internal.sqlite;

import dev.tactus.store.StoreException;
import dev.tactus.store.spi.Records;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The tables, and the marks by which a database is known as a store of some format. */
final class Tables {
  /** "TCTS" in ASCII. */
  private static final long APPLICATION_ID = 0x54435453;

  private static final List<String> TABLES =
      List.of(
          """
          CREATE TABLE rooms (id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL,
            name TEXT NOT NULL, listing TEXT NOT NULL DEFAULT '', created_at INTEGER NOT NULL,
            closed_at INTEGER)\
          """,
          "CREATE UNIQUE INDEX open_rooms ON rooms (game, name) WHERE closed_at IS NULL",
          """
          CREATE TABLE journal (id INTEGER PRIMARY KEY, directory BLOB NOT NULL,
            records BLOB NOT NULL, spare_directory BLOB NOT NULL)\
          """,
          """
          CREATE TABLE segments (id INTEGER PRIMARY KEY, room INTEGER NOT NULL,
            size INTEGER NOT NULL DEFAULT 0, finished_at INTEGER)\
          """,
          "CREATE INDEX segments_of_rooms ON segments (room)",
          "CREATE INDEX history ON segments (finished_at) WHERE finished_at IS NOT NULL",
          """
          CREATE TABLE chunks (id INTEGER PRIMARY KEY, segment INTEGER NOT NULL,
            records BLOB NOT NULL)\
          """,
          "CREATE INDEX chunks_of_segments ON chunks (segment)",
          "CREATE TABLE totals (history_size INTEGER NOT NULL)",
          "INSERT INTO totals VALUES (0)",
          "CREATE TABLE blobs (key TEXT PRIMARY KEY, retired_at INTEGER, bytes BLOB NOT NULL)",
          "PRAGMA application_id = " + APPLICATION_ID,
          "PRAGMA user_version = " + Records.FORMAT);

  /**
   * What was added to format 1 later. Triggers keep the sums, so that they stay right even while an
   * older version writes.
   */
  private static final List<String> ACCOUNTS =
      List.of(
          "ALTER TABLE rooms ADD account INTEGER NOT NULL DEFAULT 0",
          "ALTER TABLE segments ADD account INTEGER NOT NULL DEFAULT 0",
          "CREATE INDEX names ON rooms (game, name)",
          "CREATE INDEX holdings ON segments (account, finished_at) WHERE finished_at IS NOT NULL",
          "CREATE TABLE accounts (id INTEGER PRIMARY KEY, size INTEGER NOT NULL)",
          "CREATE INDEX accounts_by_size ON accounts (size)",
          "INSERT INTO accounts SELECT 0, history_size FROM totals",
          """
          CREATE TRIGGER charge AFTER UPDATE ON segments WHEN new.finished_at IS NOT NULL BEGIN
            UPDATE accounts SET size = size - old.size
              WHERE id = old.account AND old.finished_at IS NOT NULL;
            INSERT INTO accounts VALUES (new.account, new.size)
              ON CONFLICT (id) DO UPDATE SET size = size + new.size;
          END\
          """,
          """
          CREATE TRIGGER discharge AFTER DELETE ON segments WHEN old.finished_at IS NOT NULL BEGIN
            UPDATE accounts SET size = size - old.size WHERE id = old.account;
          END\
          """);

  /** Added after that: dormant rooms, and the index. */
  private static final List<String> INDEX =
      List.of(
          "ALTER TABLE rooms ADD rests_since INTEGER",
          "ALTER TABLE rooms ADD wakes_at INTEGER",
          "CREATE INDEX awake_rooms ON rooms (id) WHERE closed_at IS NULL AND wakes_at IS NULL",
          "CREATE INDEX dormant_rooms ON rooms (wakes_at) WHERE wakes_at IS NOT NULL",
          """
          CREATE TABLE entries (key TEXT PRIMARY KEY, room INTEGER NOT NULL, value BLOB NOT NULL)
            WITHOUT ROWID\
          """,
          "CREATE INDEX entries_of_rooms ON entries (room) WHERE room > 0",
          """
          CREATE TRIGGER forget AFTER DELETE ON rooms BEGIN
            DELETE FROM entries WHERE room = old.id AND room > 0;
          END\
          """);

  private Tables() {}

  static Path fileIn(Path folder) {
    return folder.resolve("rooms.db");
  }

  /** Readies a connection for writing, and makes the tables if the database is empty. */
  static void prepare(Database database) {
    boolean empty = database.number("SELECT 1 FROM sqlite_schema LIMIT 1").isEmpty();
    if (!empty) {
      check(database);
    }
    database.execute("PRAGMA journal_mode = WAL");
    database.execute("PRAGMA synchronous = FULL");
    // On macOS a plain fsync leaves the bytes in the drive's cache.
    database.execute("PRAGMA fullfsync = ON");
    if (empty) {
      database.atomically(() -> TABLES.forEach(database::execute));
    }
    if (!has(database, "accounts")) {
      database.atomically(() -> ACCOUNTS.forEach(database::execute));
    }
    if (!has(database, "entries")) {
      database.atomically(() -> INDEX.forEach(database::execute));
    }
  }

  static boolean has(Database database, String table) {
    return database.number("SELECT 1 FROM sqlite_schema WHERE name = ?", table).isPresent();
  }

  /** Opens a connection whose commits reach the disk with the next one of a prepared connection. */
  static Database connectUnsynced(Path file) {
    var database = new Database(file, false);
    database.execute("PRAGMA synchronous = NORMAL");
    database.execute("PRAGMA wal_autocheckpoint = 0");
    return database;
  }

  /** Opens the store in {@code folder}, which must be there, beside any server. */
  static Database connectReadOnly(Path folder) {
    Path file = fileIn(folder);
    if (!Files.exists(file)) {
      throw new StoreException(
          "No rooms are stored in " + folder + ": it has no " + file.getFileName());
    }
    var database = new Database(file, true);
    try {
      check(database);
      return database;
    } catch (StoreException refusal) {
      database.close();
      throw refusal;
    }
  }

  private static void check(Database database) {
    if (database.number("PRAGMA application_id").orElseThrow() != APPLICATION_ID) {
      throw new StoreException(database.file + " is a database, but not one of Tactus's rooms");
    }
    Records.requireFormat(
        database.number("PRAGMA user_version").orElseThrow().toString(), database.file.toString());
  }
}
