package dev.tactus.servlet.internal;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A thread for rooms and for their links' events. While those keep coming it looks for them every
 * few milliseconds, since a wake-up costs more than a message does. It also looks before any other
 * task, so no input misses a tick that it would have made.
 */
final class LinkLoop extends ScheduledThreadPoolExecutor {
  private static final long NAP_NANOS = 4_000_000;

  /** So that a flood leaves the rooms their turn. */
  private static final int MAX_TASKS_AT_ONCE = 1024;

  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean watching = new AtomicBoolean();
  private final boolean naps;
  private int tasksSinceLook;
  private long lookedNanos;

  LinkLoop(ThreadFactory factory, boolean naps) {
    super(1, factory, new DiscardPolicy());
    this.naps = naps;
    setRemoveOnCancelPolicy(true);
  }

  /** Runs a task within a few milliseconds. It must not throw. */
  void soon(Runnable task) {
    inbox.add(task);
    wake();
  }

  private void wake() {
    if (!watching.get() && watching.compareAndSet(false, true)) {
      try {
        execute(this::look);
      } catch (OutOfMemoryError passing) {
        watching.set(false);
      }
    }
  }

  @Override
  protected void beforeExecute(Thread thread, Runnable next) {
    for (int left = MAX_TASKS_AT_ONCE; left > 0 && !inbox.isEmpty(); left--) {
      tasksSinceLook++;
      inbox.remove().run();
    }
  }

  private void look() {
    long nowNanos = System.nanoTime();
    boolean busy = naps && tasksSinceLook > 0 && nowNanos - lookedNanos < 2 * NAP_NANOS;
    lookedNanos = nowNanos;
    boolean napping = false;
    try {
      if (busy && tasksSinceLook < MAX_TASKS_AT_ONCE) {
        var unused = schedule(this::look, NAP_NANOS, TimeUnit.NANOSECONDS);
        napping = true;
      }
    } finally {
      tasksSinceLook = 0;
      watching.set(napping);
    }
    if (!inbox.isEmpty()) {
      wake();
    }
  }
}
