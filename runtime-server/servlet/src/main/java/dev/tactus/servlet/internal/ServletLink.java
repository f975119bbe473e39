package dev.tactus.servlet.internal;

import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.MovableLink;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A link whose events run one at a time on a {@link LinkLoop}, which is its room's once it has one.
 * The container and Engine.IO call back on many threads and under their own locks; none of that
 * reaches a room.
 */
abstract class ServletLink extends GuardedLink implements MovableLink {
  private static final Logger LOG = LoggerFactory.getLogger(ServletLink.class);

  /** A link and, for Socket.IO, the library's session. */
  private static final int LINK_BYTES = 4 * 1024;

  private static final int BYTES_PER_TASK = 128;

  private final Budget.Holding memory;
  private final Queue<Runnable> events = new ArrayDeque<>(2);
  private final Runnable runEvent = this::runEvent;
  private final CompletableFuture<Void> gone = new CompletableFuture<>();
  private volatile LinkLoop loop;
  private volatile boolean flooded;
  private long heldNanos;

  /** Takes {@code bytes} more than every link does. */
  ServletLink(Site site, Caller peer, Links links, long bytes) {
    super(site, peer);
    loop = links.nextLoop();
    memory = links.hold(peer, LINK_BYTES + bytes);
  }

  final void post(Runnable task) {
    synchronized (events) {
      events.add(task);
      if (events.size() > 1) {
        return;
      }
    }
    loop.soon(runEvent);
  }

  /** An event stays in the queue while it runs, so that no other is started meanwhile. */
  private void runEvent() {
    Runnable event;
    synchronized (events) {
      event = events.element();
    }
    try {
      event.run();
    } catch (RuntimeException | OutOfMemoryError failure) {
      LOG.error("An event of a connection failed", failure);
    }
    synchronized (events) {
      events.remove();
      if (events.isEmpty()) {
        return;
      }
    }
    loop.soon(runEvent);
  }

  @Override
  public final void moveTo(ScheduledExecutorService executor, Runnable then) {
    loop = (LinkLoop) executor;
    executor.execute(then);
  }

  @Override
  public final long heldNanos() {
    return heldNanos;
  }

  /** Counts what the client sent and, if that was within its rate, goes on. */
  final void postHeard(int bytes, Runnable then) {
    if (flooded) {
      return;
    }
    if (!memory.tryHold(bytes + BYTES_PER_TASK)) {
      flooded = true;
      post(() -> drop(Drop.MEMORY));
      return;
    }
    long arrivedNanos = System.nanoTime();
    post(
        () -> {
          heldNanos = System.nanoTime() - arrivedNanos;
          memory.adjust(-bytes - BYTES_PER_TASK);
          if (heard(bytes)) {
            then.run();
          }
        });
  }

  /** Reports, from any thread, that the connection is gone. */
  public final void disconnected() {
    post(
        () -> {
          memory.close();
          ended();
          gone.complete(null);
        });
  }

  final CompletableFuture<Void> gone() {
    return gone;
  }

  @Override
  public final void close() {
    post(this::sayGoodbye);
  }
}
