package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.lobby.spi.NamedThreads;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;

/** The threads of a node that run no rooms. */
final class Threads {
  final Vitals vitals = new Vitals();

  private final NamedThreads made = new NamedThreads();

  /** Admits clients and keeps the node's books, which therefore need no locks. Never blocks. */
  final ScheduledThreadPoolExecutor control =
      new ScheduledThreadPoolExecutor(1, made.named("lobby"));

  /** Sets up new rooms and replays stored ones, which can take many ticks' time. */
  final ThreadPoolExecutor loaders = pool("loader", 2);

  /** Encodes large states. Their rooms wait for that, so it must not queue behind the loaders. */
  final ThreadPoolExecutor encoders = pool("encoder", 2);

  /** Calls the authentication hook, which may block although it should not. */
  final ThreadPoolExecutor hooks = pool("authenticator", 16);

  // These wait for the store, and apart, so that a long erasure delays no deadline and no list.
  final ThreadPoolExecutor waker = pool("waker", 1);
  final ThreadPoolExecutor readers = pool("reader", 2);
  final ThreadPoolExecutor eraser = pool("eraser", 1);

  /** Looks up the names of other nodes. */
  final ThreadPoolExecutor resolvers = pool("resolver", 2);

  Threads() {
    control.setRemoveOnCancelPolicy(true);
    // It ends by itself once it has nothing to do, so a late caller is answered, never rejected.
    control.setKeepAliveTime(1, SECONDS);
    control.allowCoreThreadTimeOut(true);
  }

  Future<?> after(Duration delay, Runnable task) {
    return control.schedule(() -> vitals.guard(task), delay.toNanos(), NANOSECONDS);
  }

  Future<?> every(Duration period, Runnable task) {
    return control.scheduleWithFixedDelay(
        () -> vitals.guard(task), period.toNanos(), period.toNanos(), NANOSECONDS);
  }

  ThreadFactory named(String name) {
    return made.named(name);
  }

  void onControl(Runnable task) {
    control.execute(() -> vitals.guard(task));
  }

  /** Drops the timers, and waits for the threads to run out of work. A late task still runs. */
  void end() {
    for (Runnable task : control.getQueue()) {
      if (task instanceof ScheduledFuture<?> timer && timer.getDelay(NANOSECONDS) > 0) {
        timer.cancel(false);
      }
    }
    List.of(control, loaders, encoders, waker, readers, eraser, resolvers, hooks)
        .forEach(pool -> pool.setKeepAliveTime(1, MILLISECONDS));
    made.awaitEnd();
  }

  private ThreadPoolExecutor pool(String name, int threads) {
    var pool =
        new ThreadPoolExecutor(
            threads, threads, 5, SECONDS, new LinkedBlockingQueue<>(), made.named(name));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }
}
