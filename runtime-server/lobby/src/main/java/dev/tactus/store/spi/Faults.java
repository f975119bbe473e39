package dev.tactus.store.spi;

import dev.tactus.store.StoreException;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Why a store takes no writes, if it does not. The log gets each outage once. */
final class Faults {
  /** What can fail. The first in this order that does is the reason given. */
  enum Source {
    THREAD,
    COMMIT,
    RENEWAL,
    SILENCE
  }

  private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

  private final Map<Source, StoreException> causes = new EnumMap<>(Source.class);
  private volatile @Nullable StoreException current;

  static StoreException explained(Throwable failure) {
    return failure instanceof StoreException known
        ? known
        : new StoreException("The store failed: " + failure, failure);
  }

  @Nullable StoreException current() {
    return current;
  }

  synchronized void failed(Source source, Throwable failure) {
    boolean begins = current == null;
    causes.put(source, explained(failure));
    current = causes.values().iterator().next();
    if (begins) {
      LOG.error("Rooms pause until the store takes writes again. {}", current.getMessage());
    }
  }

  void succeeded(Source source) {
    if (current != null) {
      clear(source);
    }
  }

  private synchronized void clear(Source source) {
    boolean wasFailing = current != null;
    causes.remove(source);
    current = causes.isEmpty() ? null : causes.values().iterator().next();
    if (wasFailing && current == null) {
      LOG.info("The store takes writes again");
    }
  }
}
