package dev.tactus.servlet.internal;

import dev.tactus.http.internal.Drop;
import dev.tactus.http.internal.GuardedLink;
import dev.tactus.http.internal.Site;
import dev.tactus.lobby.Caller;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** A link whose events all go through the thread of {@link Links}. */
abstract class ServletLink extends GuardedLink {
  /** Ends a flood that outruns the thread which would notice it. */
  private static final int MAX_WAITING_BYTES = 4 * 1024 * 1024;

  private static final int BYTES_PER_TASK = 128;

  private final Links links;
  private final CompletableFuture<Void> gone = new CompletableFuture<>();
  private final AtomicInteger waitingBytes = new AtomicInteger();
  private volatile boolean flooded;

  ServletLink(Site site, Caller peer, Links links) {
    super(site, peer);
    this.links = links;
  }

  final void post(Runnable task) {
    links.thread().execute(task);
  }

  /** Counts what the client sent and, if that was within its rate, goes on. */
  final void postHeard(int bytes, Runnable then) {
    if (flooded) {
      return;
    }
    if (waitingBytes.addAndGet(bytes + BYTES_PER_TASK) > MAX_WAITING_BYTES) {
      flooded = true;
      post(() -> drop(Drop.FLOOD));
      return;
    }
    post(
        () -> {
          waitingBytes.addAndGet(-bytes - BYTES_PER_TASK);
          if (heard(bytes)) {
            then.run();
          }
        });
  }

  /** Reports, from any thread, that the connection is gone. */
  public final void disconnected() {
    post(
        () -> {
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
