package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.spi.QueuedLease.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A node's leases, and the group commit of what they queue. The writing thread drives it. The heap
 * may run out at any point of a commit, which then goes on from there.
 */
final class Committer {
  /** A commit holds no more, unless it holds a single write. */
  static final int MAX_COMMIT_BYTES = 4 << 20;

  private static final Logger LOG = LoggerFactory.getLogger(Committer.class);
  private static final int ATTEMPTS_FOR_A_LARGE_WRITE = 10;

  private final Backend backend;
  private final Runnable wake;

  /** A lease stays at the front until its share is settled. */
  private final Queue<QueuedLease> waiting = new ConcurrentLinkedQueue<>();

  private final Map<RoomName, QueuedLease> held = new ConcurrentHashMap<>();
  private List<Share> shares = List.of();
  private @Nullable Map<Long, Setback> setbacks;
  private int settled;
  private boolean frontIsTold;
  private boolean frontIsApplied;
  private int timesOutOfMemory;
  private long commitNumber = 1;

  Committer(Backend backend, Runnable wake) {
    this.backend = backend;
    this.wake = wake;
  }

  Claim claim(RoomName name, boolean create, String address, Lease.Listener listener) {
    return claim(name, create, address, listener, UnaryOperator.identity());
  }

  /** Claims a room as if its log were empty, so its lease is good only for closing it. */
  Claim claimUnread(RoomName name) {
    return claim(name, /* create= */ false, "", Lease.Listener.DEAF, tail -> List::of);
  }

  private Claim claim(
      RoomName name,
      boolean create,
      String address,
      Lease.Listener listener,
      UnaryOperator<LogPages> toRead) {
    QueuedLease own = held.get(name);
    // A claim must find the release that its caller queued before it.
    while (own != null && own.isEnding()) {
      commit();
    }
    if (own != null && !own.ended.isDone()) {
      return new Claim.Taken(own.address);
    }
    return backend.claim(
        name,
        create,
        address,
        (roomId, epoch, tail, rest) -> {
          StoredLog log = new LogCursor(roomId, toRead.apply(tail)).readAll();
          var lease =
              new QueuedLease(
                  name, address, listener, roomId, epoch, log.nextSequence(), this::enqueue);
          var granted = new Claim.Granted(lease, log, rest);
          held.put(name, lease);
          return granted;
        });
  }

  /** Any thread may call it. */
  boolean hasWork() {
    return !waiting.isEmpty();
  }

  /** Commits some of what is queued, or tries the commit that failed again, unchanged. */
  void commit() {
    if (shares.isEmpty()) {
      shares = gather();
    }
    if (shares.isEmpty()) {
      return;
    }
    if (setbacks == null) {
      setbacks = store();
    }
    for (; settled < shares.size(); settled++) {
      Share share = shares.get(settled);
      if (!frontIsApplied) {
        settle(share, setbacks.isEmpty() ? null : setbacks.get(share.batch().roomId()));
        frontIsApplied = true;
      }
      share.lease().requeue();
      waiting.remove();
      frontIsTold = false;
      frontIsApplied = false;
    }
    beginNextCommit();
  }

  void renew() {
    if (backend.renew()) {
      // Rooms that sleep write nothing, and would not find out.
      held.values().forEach(QueuedLease::restate);
    }
  }

  void releaseAll() {
    for (QueuedLease lease : held.values()) {
      var unused = lease.release();
    }
  }

  /** Any thread may call it. */
  void abandon(StoreException cause) {
    held.values().forEach(lease -> lease.ended.completeExceptionally(cause));
  }

  private void enqueue(QueuedLease lease) {
    waiting.add(lease);
    wake.run();
  }

  private List<Share> gather() {
    var gathered = new ArrayList<Share>();
    long bytes = 0;
    for (QueuedLease lease : waiting) {
      Share share = lease.share();
      bytes += share.bytes();
      if (bytes > MAX_COMMIT_BYTES && !gathered.isEmpty()) {
        break;
      }
      gathered.add(share);
    }
    return gathered;
  }

  private Map<Long, Setback> store() {
    try {
      return backend.commit(commitNumber, shares.stream().map(Share::batch).toList());
    } catch (OutOfMemoryError exhausted) {
      Share first = shares.get(0);
      if (first.bytes() > MAX_COMMIT_BYTES && ++timesOutOfMemory == ATTEMPTS_FOR_A_LARGE_WRITE) {
        first.lease().giveUp();
        beginNextCommit();
        LOG.error(
            "Room number {} is unloaded: the heap has no space to store its write of {} bytes",
            first.batch().roomId(),
            first.bytes());
      }
      throw exhausted;
    }
  }

  private void beginNextCommit() {
    shares = List.of();
    setbacks = null;
    settled = 0;
    timesOutOfMemory = 0;
    commitNumber++;
  }

  private void settle(Share share, @Nullable Setback setback) {
    QueuedLease lease = share.lease();
    if (setback instanceof Setback.Lost lost) {
      LOG.warn("Room number {} is no longer this node's: {}", lease.roomId(), lost.reason());
      end(lease, /* lost= */ true);
    } else if (setback instanceof Setback.Shortened shortened) {
      LOG.warn(
          "The store lost the last writes of room number {}, which goes on from a new snapshot",
          lease.roomId());
      lease.shortened(shortened.nextSequence());
      if (lease.needsSnapshot()) {
        tell(lease, lease.listener::needsSnapshot);
      }
    } else {
      RoomWrite last = share.last();
      if (last != null && !frontIsTold) {
        tell(lease, () -> lease.listener.stored(last));
        frontIsTold = true;
      }
      if (share.batch().then() != Batch.Then.HOLD) {
        end(lease, lease.leftWritesUnstored() && share.count() == 0);
      } else {
        lease.stored(share);
      }
    }
  }

  private void end(QueuedLease lease, boolean lost) {
    if (lost) {
      tell(lease, lease.listener::lost);
    }
    held.remove(lease.name);
    lease.ended.complete(null);
  }

  private static void tell(QueuedLease lease, Runnable news) {
    try {
      news.run();
    } catch (OutOfMemoryError passing) {
      throw passing;
    } catch (RuntimeException | Error failure) {
      LOG.error("The listener of room number {} failed", lease.roomId(), failure);
    }
  }
}
