package dev.tactus.store.spi;

import dev.tactus.store.StoreException;

/** A log is more than a running server exports. The message is fit for any client. */
public final class LogTooLong extends StoreException {
  public LogTooLong(long roomId, long maxBytes) {
    super(
        ("The room's log is over %d MiB, which is more than a server exports while it runs."
                + " This command writes all of it: replay export \"#%d\" FILE")
            .formatted(maxBytes >> 20, roomId));
  }
}
