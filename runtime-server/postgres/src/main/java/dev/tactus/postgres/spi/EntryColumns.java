package dev.tactus.postgres.spi;

import dev.tactus.store.spi.IndexEntry;
import java.util.ArrayList;
import java.util.List;

/** Entries of the index, as the arrays that schema.sql's functions take. */
final class EntryColumns {
  private final List<Long> owners = new ArrayList<>();
  private final List<IndexEntry> entries = new ArrayList<>();

  /** Adds entries that are applied if the batch or swap called {@code owner} is. */
  void add(long owner, List<IndexEntry> more) {
    for (IndexEntry entry : more) {
      owners.add(owner);
      entries.add(entry);
    }
  }

  Long[] owners() {
    return owners.toArray(Long[]::new);
  }

  String[] keys() {
    return entries.stream().map(IndexEntry::key).toArray(String[]::new);
  }

  long[] rooms() {
    return entries.stream().mapToLong(IndexEntry::roomId).toArray();
  }

  byte[][] values() {
    return entries.stream().map(IndexEntry::value).toArray(byte[][]::new);
  }
}
