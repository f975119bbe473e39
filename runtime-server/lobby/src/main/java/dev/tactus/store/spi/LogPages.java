package dev.tactus.store.spi;

import dev.tactus.store.StoreException;
import java.util.Iterator;
import java.util.List;

/** A place in one room's log, which holds nothing open between pages. */
public interface LogPages {
  /** A page ends with the piece that takes it past this size. */
  int PAGE_BYTES = 128 * 1024;

  /**
   * Returns the next pieces, each of whole {@link Records}, or none at the end.
   *
   * @throws StoreException if history expired faster than it was read
   */
  List<byte[]> next();

  /** Returns pages of what is in memory already. */
  static LogPages of(List<byte[]> pieces) {
    Iterator<byte[]> rest = pieces.iterator();
    return () -> rest.hasNext() ? List.of(rest.next()) : List.of();
  }

  static StoreException expired() {
    return new StoreException("The room's beginning expired while it was being read. Try again.");
  }
}
