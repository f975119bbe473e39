package dev.tactus.lobby.internal;

import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices when a node can no longer be trusted to run: one of its threads has died, or has lost a
 * task of the node's own. What a game throws never gets here, since that only unloads its room.
 */
final class Vitals {
  private static final Logger LOG = LoggerFactory.getLogger(Vitals.class);

  final CompletableFuture<Throwable> failure = new CompletableFuture<>();

  void fail(Throwable cause) {
    // First, as logging may run out of memory too.
    if (failure.complete(cause)) {
      LOG.error("The server has failed, and must be restarted", LogText.escaped(cause));
    }
  }

  /** Executors would swallow the failure, or cancel the repeats. */
  void guard(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException bug) {
      LOG.error("A task of the lobby failed", LogText.escaped(bug));
    } catch (Error halfDone) {
      fail(halfDone);
    }
  }
}
