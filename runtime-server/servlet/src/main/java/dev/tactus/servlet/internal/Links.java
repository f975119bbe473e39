package dev.tactus.servlet.internal;

import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.NamedThreads;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The open links, and the one thread that hears of all that happens to them. The container and
 * Engine.IO call back on many threads and under their own locks; none of that reaches a room.
 */
final class Links {
  private static final int MAX_BLOCKED_THREADS = 1024;

  private final Site site;
  private final Set<ServletLink> open = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService thread;
  private final ExecutorService blocking;

  Links(Site site, NamedThreads threads) {
    this.site = site;
    thread = newThread(threads.named("links"));
    blocking =
        new ThreadPoolExecutor(
            0,
            MAX_BLOCKED_THREADS,
            10,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            threads.named("control"),
            // The container's idle time-out ends a socket whose turn never came.
            new ThreadPoolExecutor.DiscardPolicy());
    var unused = thread.scheduleWithFixedDelay(this::secondPassed, 1, 1, TimeUnit.SECONDS);
  }

  private void secondPassed() {
    try {
      open.forEach(GuardedLink::secondPassed);
    } catch (OutOfMemoryError passing) {
      // Thrown on, it would cancel the timer. The next second does the same work.
    }
  }

  /** Returns a scheduler that ignores what it is given after it has stopped. */
  static ScheduledExecutorService newThread(ThreadFactory factory) {
    var executor =
        new ScheduledThreadPoolExecutor(1, factory, new ThreadPoolExecutor.DiscardPolicy());
    executor.setRemoveOnCancelPolicy(true);
    return executor;
  }

  Executor thread() {
    return thread;
  }

  /** Runs pings and closes, which Jakarta WebSocket offers only as blocking calls. */
  Executor blocking() {
    return blocking;
  }

  long idleTimeoutMillis() {
    return TimeUnit.SECONDS.toMillis(2L * site.limits().silenceSeconds());
  }

  /** Opens a holding for something of {@code peer}'s that takes {@code bytes} already. */
  Budget.Holding hold(Caller peer, long bytes) {
    return site.node().memory().open(site.payer(peer), bytes);
  }

  boolean isFull() {
    return open.size() >= site.limits().sockets();
  }

  void add(ServletLink link) {
    open.add(link);
    var unused = link.gone().thenRun(() -> open.remove(link));
  }

  void stop() {
    var gone = open.stream().map(ServletLink::gone).toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(gone)
        .completeOnTimeout(null, GuardedLink.LINGER_SECONDS, TimeUnit.SECONDS)
        .join();
    CompletableFuture.runAsync(() -> open.forEach(GuardedLink::closedByPeer), thread).join();
    thread.shutdownNow();
    blocking.shutdown();
  }
}
