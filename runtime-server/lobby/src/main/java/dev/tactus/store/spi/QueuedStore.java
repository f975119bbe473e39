package dev.tactus.store.spi;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes a store of a backend, with one thread that writes in groups, one that reads, and one that
 * notices when the writer is kept waiting.
 */
public final class QueuedStore implements NodeStore {
  private static final Logger LOG = LoggerFactory.getLogger(QueuedStore.class);
  private static final long CLOSING_NANOS = SECONDS.toNanos(5);
  private static final long LOOK_NANOS = MILLISECONDS.toNanos(250);

  /** Looks are counted, not seconds, so that a process that was frozen does not blame its store. */
  private static final int LOOKS_UNTIL_SILENT = 12;

  private final Backend backend;
  private final Faults faults = new Faults();
  private final Thread writer = new Thread(this::writeUntilClosed, "tactus-store-writer");
  private final Thread reader = new Thread(this::readUntilClosed, "tactus-store-reader");
  private final Thread watcher = new Thread(this::watchUntilClosed, "tactus-store-watcher");
  private final WriterLoop writes;
  private final Calls reads = new Calls(reader);
  private final CompletableFuture<Throwable> broken = new CompletableFuture<>();
  private volatile boolean closed;
  private long lastRound;
  private int idleLooks;

  /** Starts the threads. Closing the store closes the backend. */
  public QueuedStore(Backend backend, Retention retention) {
    this.backend = backend;
    writes = new WriterLoop(backend, retention, faults, writer);
    for (Thread thread : List.of(writer, reader, watcher)) {
      thread.setDaemon(true);
      thread.setUncaughtExceptionHandler(this::died);
      thread.start();
    }
  }

  @Override
  public CompletableFuture<Claim> claim(
      RoomName name, boolean create, String address, Lease.Listener listener) {
    return submitClaim(() -> writes.committer.claim(name, create, address, listener));
  }

  @Override
  public CompletableFuture<Boolean> closeRoom(RoomName name) {
    return submitClaim(() -> writes.committer.claimUnread(name))
        .thenCompose(
            claim ->
                claim instanceof Claim.Granted granted
                    ? granted.lease().closeRoom().thenApply(ended -> true)
                    : CompletableFuture.completedFuture(false));
  }

  private CompletableFuture<Claim> submitClaim(Supplier<Claim> claim) {
    StoreException fault = faults.current();
    return fault != null && !closed
        ? CompletableFuture.failedFuture(fault)
        : writes.calls.submit(claim, QueuedStore::giveBack);
  }

  private static void giveBack(Claim unwanted) {
    if (unwanted instanceof Claim.Granted granted) {
      Lease lease = granted.lease();
      var unused = granted.log().writes().isEmpty() ? lease.closeRoom() : lease.release();
    }
  }

  @Override
  public void flush() {
    writes.flush();
  }

  @Override
  public CompletableFuture<List<StoredRoom>> list() {
    return reads.submit(backend::list);
  }

  @Override
  public CompletableFuture<List<StoredRoom>> history() {
    return reads.submit(backend::history);
  }

  @Override
  public RoomArchive archive(BooleanSupplier abandoned) {
    return new QueuedArchive(backend, reads, abandoned);
  }

  @Override
  public StoreTasks tasks() {
    return new QueuedTasks(backend, writes.calls, reads);
  }

  @Override
  public CompletableFuture<Void> putBlob(String key, byte[] bytes) {
    Supplier<String> put =
        () -> {
          backend.putBlob(key, bytes);
          return key;
        };
    return CompletableFuture.allOf(writes.calls.submit(put));
  }

  @Override
  public CompletableFuture<Optional<byte[]>> blob(String key) {
    return reads.submit(() -> backend.blob(key));
  }

  @Override
  public CompletableFuture<List<StoredNode>> nodes(String ownAddress) {
    return reads.submit(() -> backend.nodes(ownAddress));
  }

  @Override
  public Optional<String> fault() {
    return Optional.ofNullable(faults.current()).map(Throwable::getMessage);
  }

  @Override
  public CompletableFuture<Throwable> broken() {
    return broken.copy();
  }

  @Override
  public void close() {
    stop(new StoreException("The store is closed"));
    await(writer, 2 * CLOSING_NANOS);
    abandon(new StoreException("The store closed before the room was saved"));
  }

  private void stop(StoreException reason) {
    writes.calls.refuse(reason);
    reads.refuse(reason);
    writes.calls.failAll(reason);
    closed = true;
    List.of(writer, reader, watcher).forEach(LockSupport::unpark);
  }

  private void abandon(StoreException cause) {
    reads.failAll(cause);
    writes.committer.abandon(cause);
  }

  private void died(Thread thread, Throwable cause) {
    var failure =
        new StoreException(
            "The thread " + thread.getName() + " died of " + cause.getClass().getName(), cause);
    try {
      faults.failed(Faults.Source.THREAD, failure);
      stop(failure);
      abandon(failure);
    } finally {
      broken.complete(failure);
    }
    LOG.error("The store is broken until the process restarts", failure);
  }

  private void writeUntilClosed() {
    try (backend) {
      repeatUntilClosed(writes::runOnce);
      writes.finish(System.nanoTime() + CLOSING_NANOS);
      await(reader, CLOSING_NANOS);
      await(watcher, CLOSING_NANOS);
    } catch (StoreException failure) {
      LOG.warn("The store did not close cleanly: {}", failure.getMessage());
    }
  }

  private void readUntilClosed() {
    repeatUntilClosed(
        () -> {
          if (!reads.runNext()) {
            LockSupport.park();
          }
        });
    while (!reads.isEmpty()) {
      reads.runNext();
    }
  }

  private void watchUntilClosed() {
    repeatUntilClosed(this::lookAtWriter);
  }

  private void lookAtWriter() {
    LockSupport.parkNanos(LOOK_NANOS);
    long round = writes.rounds();
    idleLooks = round == lastRound ? idleLooks + 1 : 0;
    lastRound = round;
    if (idleLooks >= LOOKS_UNTIL_SILENT) {
      var silence = new StoreException("The store has not answered for seconds");
      faults.failed(Faults.Source.SILENCE, silence);
      writes.calls.failAll(silence);
    }
  }

  private void repeatUntilClosed(Runnable step) {
    while (!closed) {
      try {
        step.run();
      } catch (OutOfMemoryError passing) {
        // Not even the failure could be reported. Each step can be taken again.
        WriterLoop.pause();
      }
    }
  }

  private static void await(Thread thread, long nanos) {
    try {
      NANOSECONDS.timedJoin(thread, nanos);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    }
  }
}
