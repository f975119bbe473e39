package dev.tactus.lobby.spi;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadFactory;

/**
 * Makes daemon threads, and waits for their end. A pool counts as terminated while its last thread
 * still lives, and a servlet container takes such a thread for a leak.
 */
public final class NamedThreads {
  private static final long PATIENCE_NANOS = SECONDS.toNanos(5);

  private final Set<Thread> made = Collections.newSetFromMap(new WeakHashMap<>());

  public ThreadFactory named(String name) {
    return task -> {
      var thread = new Thread(task, "tactus-" + name);
      thread.setDaemon(true);
      synchronized (made) {
        made.add(thread);
      }
      return thread;
    };
  }

  /** Gives up after a few seconds, since a hook or a socket may never return. */
  public void awaitEnd() {
    List<Thread> threads;
    synchronized (made) {
      threads = List.copyOf(made);
    }
    long endNanos = System.nanoTime() + PATIENCE_NANOS;
    try {
      for (Thread thread : threads) {
        NANOSECONDS.timedJoin(thread, endNanos - System.nanoTime());
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
