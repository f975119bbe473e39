package dev.tactus.store.internal;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A node's leases, and the group commit of what they queue. The writing thread drives it. */
final class Committer {
  private static final Logger LOG = LoggerFactory.getLogger(Committer.class);

  private final Backend backend;
  private final Runnable wake;
  private final Queue<QueuedLease> waiting = new ConcurrentLinkedQueue<>();
  private final Map<RoomName, QueuedLease> held = new HashMap<>();
  private final List<QueuedLease> leases = new ArrayList<>();
  private final List<Batch> batches = new ArrayList<>();
  private long commitNumber = 1;

  Committer(Backend backend, Runnable wake) {
    this.backend = backend;
    this.wake = wake;
  }

  Claim claim(RoomName name, boolean create, String address, Lease.Listener listener) {
    QueuedLease own = held.get(name);
    if (own != null) {
      return new Claim.Taken(own.address);
    }
    return backend.claim(
        name,
        create,
        address,
        (roomId, epoch, log) -> {
          var lease =
              new QueuedLease(
                  name, address, listener, roomId, epoch, log.nextSequence(), this::enqueue);
          held.put(name, lease);
          return new Claim.Granted(lease, log);
        });
  }

  /** The one method that any thread may call. */
  boolean hasWaiting() {
    return !waiting.isEmpty();
  }

  boolean hasWork() {
    return hasWaiting() || !batches.isEmpty();
  }

  /** Commits what is queued, or tries the commit that failed again, unchanged. */
  void commit() {
    if (batches.isEmpty()) {
      // Counted first, so that a room that is queued again meanwhile gets only one batch.
      for (int left = waiting.size(); left > 0; left--) {
        QueuedLease lease = waiting.remove();
        if (!lease.ended.isDone()) {
          leases.add(lease);
          batches.add(lease.drain());
        }
      }
    }
    if (batches.isEmpty()) {
      return;
    }
    Set<Long> refused = backend.commit(commitNumber, batches);
    commitNumber++;
    for (int at = 0; at < batches.size(); at++) {
      QueuedLease lease = leases.get(at);
      if (!refused.isEmpty() && refused.contains(lease.roomId())) {
        lose(lease);
      } else {
        acknowledge(lease, batches.get(at));
      }
    }
    leases.clear();
    batches.clear();
  }

  void maintain(Retention retention) {
    Set<Long> taken = backend.maintain(retention);
    if (!taken.isEmpty()) {
      held.values().stream().filter(it -> taken.contains(it.roomId())).toList().forEach(this::lose);
    }
  }

  void releaseAll() {
    for (QueuedLease lease : held.values()) {
      var unused = lease.release();
    }
  }

  void abandon(StoreException cause) {
    held.values().forEach(lease -> lease.ended.completeExceptionally(cause));
  }

  private void enqueue(QueuedLease lease) {
    waiting.add(lease);
    wake.run();
  }

  private void acknowledge(QueuedLease lease, Batch batch) {
    if (!batch.writes().isEmpty()) {
      tell(lease, () -> lease.listener.stored(batch.writes().get(batch.writes().size() - 1)));
    }
    if (batch.then() != Batch.Then.HOLD) {
      end(lease);
    }
  }

  private void lose(QueuedLease lease) {
    if (!lease.ended.isDone()) {
      tell(lease, lease.listener::lost);
      end(lease);
    }
  }

  private void end(QueuedLease lease) {
    held.remove(lease.name);
    lease.ended.complete(null);
  }

  private static void tell(QueuedLease lease, Runnable news) {
    try {
      news.run();
    } catch (RuntimeException failure) {
      LOG.error("The listener of room {} failed", lease.name, failure);
    }
  }
}
