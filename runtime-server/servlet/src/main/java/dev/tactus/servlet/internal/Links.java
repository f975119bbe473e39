package dev.tactus.servlet.internal;

import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.NamedThreads;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The open links, and the threads that they share. */
final class Links {
  private static final int MAX_BLOCKED_THREADS = 1024;

  private final Site site;
  private final Set<ServletLink> open = ConcurrentHashMap.newKeySet();
  private final List<LinkLoop> loops;
  private final AtomicInteger turns = new AtomicInteger();
  private final ExecutorService blocking;

  Links(Site site, List<LinkLoop> loops, NamedThreads threads) {
    this.site = site;
    this.loops = loops;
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
    var unused = loops.get(0).scheduleWithFixedDelay(this::secondPassed, 1, 1, TimeUnit.SECONDS);
  }

  private void secondPassed() {
    try {
      open.forEach(link -> link.post(link::secondPassed));
    } catch (OutOfMemoryError passing) {
      // Thrown on, it would cancel the timer. The next second does the same work.
    }
  }

  LinkLoop nextLoop() {
    return loops.get(Math.floorMod(turns.getAndIncrement(), loops.size()));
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
    awaitGone();
    open.forEach(link -> link.post(link::closedByPeer));
    awaitGone();
    blocking.shutdown();
  }

  private void awaitGone() {
    var gone = open.stream().map(ServletLink::gone).toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(gone)
        .completeOnTimeout(null, GuardedLink.LINGER_SECONDS, TimeUnit.SECONDS)
        .join();
  }
}
