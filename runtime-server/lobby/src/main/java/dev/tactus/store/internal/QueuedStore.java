package dev.tactus.store.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a store of a backend, with one thread that writes in groups and one that reads. */
public final class QueuedStore implements NodeStore {
  private static final Logger LOG = LoggerFactory.getLogger(QueuedStore.class);
  private static final long LINGER_NANOS = MILLISECONDS.toNanos(1);
  private static final long FLUSH_PATIENCE_NANOS = MILLISECONDS.toNanos(50);
  private static final long CALLS_BETWEEN_COMMITS_NANOS = MILLISECONDS.toNanos(5);
  private static final long RETRY_NANOS = MILLISECONDS.toNanos(100);
  private static final long MAINTENANCE_NANOS = MILLISECONDS.toNanos(500);
  private static final long CLOSING_NANOS = SECONDS.toNanos(5);
  private static final int MAX_WAITING_CALLS = 16_384;

  private record Call<T>(Supplier<T> work, CompletableFuture<T> result) {
    void run() {
      try {
        result.complete(work.get());
      } catch (RuntimeException | OutOfMemoryError failure) {
        result.completeExceptionally(explained(failure));
      }
    }
  }

  private final Backend backend;
  private final Retention retention;
  private final Committer committer;
  private final BlockingQueue<Call<?>> writes = new ArrayBlockingQueue<>(MAX_WAITING_CALLS);
  private final BlockingQueue<Call<?>> reads = new ArrayBlockingQueue<>(MAX_WAITING_CALLS);
  private final Thread writer = new Thread(this::writeUntilClosed, "tactus-store-writer");
  private final Thread reader = new Thread(this::readUntilClosed, "tactus-store-reader");
  private final CompletableFuture<Throwable> broken = new CompletableFuture<>();
  private volatile boolean idle;
  private volatile boolean flushed;
  private volatile boolean closed;
  private volatile @Nullable StoreException fault;
  private boolean expectsFlush;
  private boolean maintenanceFails;

  /** Starts the threads. Closing the store closes the backend. */
  public QueuedStore(Backend backend, Retention retention) {
    this.retention = retention;
    this.backend = backend;
    committer = new Committer(backend, this::wakeIfIdle);
    for (Thread thread : List.of(writer, reader)) {
      thread.setDaemon(true);
      thread.setUncaughtExceptionHandler((dead, cause) -> broken.complete(cause));
      thread.start();
    }
  }

  @Override
  public CompletableFuture<Claim> claim(
      RoomName name, boolean create, String address, Lease.Listener listener) {
    return submit(writes, writer, () -> committer.claim(name, create, address, listener));
  }

  @Override
  public void flush() {
    if (committer.hasWaiting()) {
      flushed = true;
      LockSupport.unpark(writer);
    }
  }

  @Override
  public CompletableFuture<List<StoredRoom>> list() {
    return submit(reads, reader, () -> backend.list(false));
  }

  @Override
  public CompletableFuture<List<StoredRoom>> history() {
    return submit(reads, reader, () -> backend.list(true));
  }

  @Override
  public CompletableFuture<Optional<StoredLog>> read(long roomId) {
    return submit(reads, reader, () -> backend.read(roomId, Records.MAX_READ_BYTES));
  }

  @Override
  public CompletableFuture<Void> putBlob(String key, byte[] bytes) {
    Supplier<String> put =
        () -> {
          backend.putBlob(key, bytes);
          return key;
        };
    return CompletableFuture.allOf(submit(writes, writer, put));
  }

  @Override
  public CompletableFuture<Optional<byte[]>> blob(String key) {
    return submit(reads, reader, () -> backend.blob(key));
  }

  @Override
  public CompletableFuture<List<StoredNode>> nodes(String ownAddress) {
    return submit(reads, reader, () -> backend.nodes(ownAddress));
  }

  @Override
  public Optional<String> fault() {
    return Optional.ofNullable(fault).map(Throwable::getMessage);
  }

  @Override
  public CompletableFuture<Throwable> broken() {
    return broken.copy();
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    LockSupport.unpark(writer);
    LockSupport.unpark(reader);
    await(writer);
  }

  private synchronized <T> CompletableFuture<T> submit(
      BlockingQueue<Call<?>> queue, Thread thread, Supplier<T> work) {
    var call = new Call<>(work, new CompletableFuture<>());
    if (closed || !queue.offer(call)) {
      return CompletableFuture.failedFuture(
          new StoreException(
              closed
                  ? "The store is closed"
                  : "The store is overloaded: " + MAX_WAITING_CALLS + " calls are waiting"));
    }
    LockSupport.unpark(thread);
    return call.result;
  }

  private void wakeIfIdle() {
    if (idle) {
      idle = false;
      LockSupport.unpark(writer);
    }
  }

  private void writeUntilClosed() {
    long maintenanceDue = System.nanoTime() + MAINTENANCE_NANOS;
    while (!closed) {
      awaitWork(maintenanceDue);
      // A claim must find the release that its caller queued before it, so these wait a commit.
      int calls = writes.size();
      boolean retrying = fault != null;
      if (!commit()) {
        failWrites();
        pause(RETRY_NANOS);
      } else if (!retrying) {
        runWrites(calls);
      }
      if (System.nanoTime() - maintenanceDue >= 0) {
        maintain();
        maintenanceDue = System.nanoTime() + MAINTENANCE_NANOS;
      }
    }
    finish();
  }

  private void awaitWork(long deadline) {
    // While flushes keep coming, a burst wakes this thread once, at its end.
    idle = !expectsFlush;
    if (!committer.hasWork() && writes.isEmpty()) {
      long nanos = deadline - System.nanoTime();
      LockSupport.parkNanos(expectsFlush ? Math.min(nanos, FLUSH_PATIENCE_NANOS) : nanos);
    }
    idle = false;
    // Rooms tick together: the first write of a burst waits for the rest.
    long lingerEnd = System.nanoTime() + LINGER_NANOS;
    while (!flushed && committer.hasWork() && writes.isEmpty() && System.nanoTime() < lingerEnd) {
      LockSupport.parkNanos(lingerEnd - System.nanoTime());
    }
    expectsFlush = flushed;
    flushed = false;
  }

  private void runWrites(int count) {
    long deadline = System.nanoTime() + CALLS_BETWEEN_COMMITS_NANOS;
    for (int done = 0; done < count && (done == 0 || System.nanoTime() < deadline); done++) {
      writes.remove().run();
    }
  }

  private void failWrites() {
    StoreException cause = fault == null ? new StoreException("The store is closed") : fault;
    for (Call<?> call = writes.poll(); call != null; call = writes.poll()) {
      call.result.completeExceptionally(cause);
    }
  }

  private void maintain() {
    try {
      committer.maintain(retention);
      maintenanceFails = false;
    } catch (RuntimeException | OutOfMemoryError failure) {
      if (!maintenanceFails) {
        LOG.warn("The store's upkeep failed, and will be tried again: {}", failure.getMessage());
      }
      maintenanceFails = true;
    }
  }

  private boolean commit() {
    try {
      committer.commit();
      if (fault != null) {
        LOG.info("The store takes writes again");
        fault = null;
      }
      return true;
    } catch (RuntimeException | OutOfMemoryError failure) {
      if (fault == null) {
        LOG.error(
            "Rooms pause until the store takes writes again. {}", explained(failure).getMessage());
      }
      fault = explained(failure);
      return false;
    }
  }

  private void finish() {
    failWrites();
    committer.releaseAll();
    long deadline = System.nanoTime() + CLOSING_NANOS;
    while (committer.hasWork() && System.nanoTime() < deadline) {
      if (!commit()) {
        pause(RETRY_NANOS);
      }
    }
    committer.abandon(new StoreException("The store closed before the room was saved"));
    await(reader);
    backend.close();
  }

  private void readUntilClosed() {
    while (!closed || !reads.isEmpty()) {
      Call<?> call = reads.poll();
      if (call == null) {
        LockSupport.park();
      } else {
        call.run();
      }
    }
  }

  private static void pause(long nanos) {
    long end = System.nanoTime() + nanos;
    while (System.nanoTime() < end) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  private static void await(Thread thread) {
    try {
      NANOSECONDS.timedJoin(thread, 2 * CLOSING_NANOS);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    }
  }

  private static StoreException explained(Throwable failure) {
    return failure instanceof StoreException known
        ? known
        : new StoreException("The store failed: " + failure, failure);
  }
}
