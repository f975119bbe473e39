package dev.tactus.store.spi;

import dev.tactus.store.StoreException;

/** Stored bytes fail their checksum or are missing. They are left as they were found. */
public final class DamagedRecord extends StoreException {
  /** Reports what is wrong with the log of one room. */
  public DamagedRecord(long roomId, String detail) {
    super(
        "The log of room number "
            + roomId
            + " is damaged: "
            + detail
            + ". It was left in place; restore it from a backup.");
  }
}
