package dev.tactus.store.internal.sqlite;

import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.Swap;

/** Writes the index. Call it in a transaction. */
record SqliteIndex(Database database) {
  boolean swap(Swap swap) {
    if (!swap.expectedKey().isEmpty()
        && database.number("SELECT 1 FROM entries WHERE key = ?", swap.expectedKey()).isEmpty()) {
      return false;
    }
    swap.entries().forEach(this::apply);
    return true;
  }

  void apply(IndexEntry entry) {
    byte[] value = entry.value();
    if (value == null) {
      database.execute("DELETE FROM entries WHERE key = ?", entry.key());
    } else {
      database.execute(
          """
          INSERT OR REPLACE INTO entries SELECT ?1, ?2, ?3
          WHERE ?2 = 0 OR EXISTS (SELECT 1 FROM rooms WHERE id = ?2)\
          """,
          entry.key(),
          entry.roomId(),
          value);
    }
  }
}
