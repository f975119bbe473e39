package dev.tactus.store.spi;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.store.Retention;
import dev.tactus.store.StoreException;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the writing thread does: commits, claims between them, renewals and tidying. */
final class WriterLoop {
  private static final Logger LOG = LoggerFactory.getLogger(WriterLoop.class);
  private static final long LINGER_NANOS = MILLISECONDS.toNanos(1);
  private static final long FLUSH_PATIENCE_NANOS = MILLISECONDS.toNanos(50);
  private static final long CALLS_BETWEEN_COMMITS_NANOS = MILLISECONDS.toNanos(5);
  private static final long RETRY_NANOS = MILLISECONDS.toNanos(100);
  private static final long UPKEEP_NANOS = MILLISECONDS.toNanos(500);
  private static final long URGENT_UPKEEP_NANOS = MILLISECONDS.toNanos(50);

  final Committer committer;
  final Calls calls;
  private final Backend backend;
  private final Retention retention;
  private final Faults faults;
  private final Thread thread;
  private volatile boolean idle;
  private volatile boolean flushed;
  private volatile long rounds;
  private boolean expectsFlush;
  private boolean tidyingFails;
  private long upkeepDueNanos = System.nanoTime() + UPKEEP_NANOS;

  WriterLoop(Backend backend, Retention retention, Faults faults, Thread thread) {
    this.backend = backend;
    this.retention = retention;
    this.faults = faults;
    this.thread = thread;
    committer = new Committer(backend, this::wakeIfIdle);
    calls = new Calls(thread);
  }

  /** Rises at least twice a second, unless the store keeps the thread waiting. */
  long rounds() {
    return rounds;
  }

  void flush() {
    if (committer.hasWork()) {
      flushed = true;
      LockSupport.unpark(thread);
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes it.
  void runOnce() {
    rounds++;
    faults.succeeded(Faults.Source.SILENCE);
    awaitWork();
    boolean committed = commit();
    if (System.nanoTime() - upkeepDueNanos >= 0) {
      boolean urgent = tidy();
      renew();
      urgent |= faults.current() != null;
      upkeepDueNanos = System.nanoTime() + (urgent ? URGENT_UPKEEP_NANOS : UPKEEP_NANOS);
    }
    StoreException fault = faults.current();
    if (fault != null) {
      calls.failAll(fault);
    }
    long deadline = System.nanoTime() + CALLS_BETWEEN_COMMITS_NANOS;
    boolean more = true;
    while (more) {
      more = calls.runNext() && System.nanoTime() < deadline;
    }
    if (!committed) {
      pause();
    }
  }

  /** Stores what is queued and releases every room, as far as it can before the deadline. */
  void finish(long deadlineNanos) {
    committer.releaseAll();
    while (committer.hasWork() && System.nanoTime() < deadlineNanos) {
      if (!commit()) {
        pause();
      }
    }
  }

  static void pause() {
    long end = System.nanoTime() + RETRY_NANOS;
    while (System.nanoTime() < end) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  private void wakeIfIdle() {
    if (idle) {
      idle = false;
      LockSupport.unpark(thread);
    }
  }

  private void awaitWork() {
    // While flushes keep coming, a burst wakes this thread once, at its end.
    idle = !expectsFlush;
    if (!committer.hasWork() && calls.isEmpty()) {
      long nanos = upkeepDueNanos - System.nanoTime();
      LockSupport.parkNanos(expectsFlush ? Math.min(nanos, FLUSH_PATIENCE_NANOS) : nanos);
    }
    idle = false;
    // Rooms tick together: the first write of a burst waits for the rest.
    long lingerEnd = System.nanoTime() + LINGER_NANOS;
    while (!flushed && committer.hasWork() && calls.isEmpty() && System.nanoTime() < lingerEnd) {
      LockSupport.parkNanos(lingerEnd - System.nanoTime());
    }
    expectsFlush = flushed;
    flushed = false;
  }

  private boolean commit() {
    return attempt(Faults.Source.COMMIT, committer::commit);
  }

  private void renew() {
    attempt(Faults.Source.RENEWAL, committer::renew);
  }

  private boolean attempt(Faults.Source source, Runnable work) {
    try {
      work.run();
      faults.succeeded(source);
      return true;
    } catch (RuntimeException | Error failure) {
      faults.failed(source, failure);
      return false;
    }
  }

  private boolean tidy() {
    try {
      boolean more = backend.tidy(retention);
      tidyingFails = false;
      return more;
    } catch (RuntimeException | Error failure) {
      if (!tidyingFails) {
        LOG.warn("The store's upkeep failed, and will be tried again: {}", failure.getMessage());
      }
      tidyingFails = true;
      return false;
    }
  }
}
