package dev.tactus.servlet.internal;

import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import java.util.concurrent.CompletableFuture;

/** A link whose events all go through the thread of {@link Links}. */
abstract class ServletLink extends GuardedLink {
  /** A link and, for Socket.IO, the library's session. */
  private static final int LINK_BYTES = 4 * 1024;

  private static final int BYTES_PER_TASK = 128;

  private final Budget.Holding memory;
  private final Links links;
  private final CompletableFuture<Void> gone = new CompletableFuture<>();
  private volatile boolean flooded;

  /** Takes {@code bytes} more than every link does. */
  ServletLink(Site site, Caller peer, Links links, long bytes) {
    super(site, peer);
    this.links = links;
    memory = links.hold(peer, LINK_BYTES + bytes);
  }

  final void post(Runnable task) {
    links.thread().execute(task);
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
    post(
        () -> {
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
