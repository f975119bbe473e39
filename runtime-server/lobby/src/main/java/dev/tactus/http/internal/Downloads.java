package dev.tactus.http.internal;

import java.util.HashMap;
import java.util.Map;

/**
 * Bounds what requests for history hold at once: so many for each address, and an eighth of the
 * heap for all. A download that needs more than a sixteenth of that is let through alone.
 */
final class Downloads {
  static final int MOST_PER_ADDRESS = 8;

  private final long budgetBytes;
  private final Map<String, Integer> open = new HashMap<>();
  private long heldBytes;
  private boolean oversizeIsOpen;

  Downloads(long heapBytes) {
    budgetBytes = heapBytes / 8;
  }

  /** One request's place, from its arrival until its response ends. */
  final class Place implements AutoCloseable {
    private final String address;
    private long bytes;
    private boolean isOversize;
    private boolean closed;

    private Place(String address) {
      this.address = address;
    }

    /** Throws a 503 unless the memory is there. */
    void hold(long needed) {
      synchronized (Downloads.this) {
        boolean oversize = needed > budgetBytes / (2 * MOST_PER_ADDRESS);
        if (oversize ? oversizeIsOpen : heldBytes + needed > budgetBytes) {
          throw new HttpError(503, "The server is sending other replays. Try again.")
              .header("Retry-After", "5");
        }
        isOversize = oversize;
        oversizeIsOpen |= oversize;
        bytes = oversize ? 0 : needed;
        heldBytes += bytes;
      }
    }

    @Override
    public void close() {
      synchronized (Downloads.this) {
        if (!closed) {
          closed = true;
          heldBytes -= bytes;
          oversizeIsOpen &= !isOversize;
          open.computeIfPresent(address, (key, count) -> count == 1 ? null : count - 1);
        }
      }
    }
  }

  /** Throws a 429 if the address has too many under way. */
  synchronized Place enter(String address) {
    if (open.getOrDefault(address, 0) == MOST_PER_ADDRESS) {
      throw new HttpError(
              429, "This address has " + MOST_PER_ADDRESS + " requests for replays under way.")
          .header("Retry-After", "1");
    }
    open.merge(address, 1, Integer::sum);
    return new Place(address);
  }
}
