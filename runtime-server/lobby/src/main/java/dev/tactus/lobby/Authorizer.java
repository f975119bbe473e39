package dev.tactus.lobby;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/**
 * Decides who may enter a room or see its replays, before any room is made or any state is sent.
 */
@FunctionalInterface
public interface Authorizer {
  /** Admits everyone whom the {@link Authenticator} did. */
  Authorizer EVERYONE = visit -> CompletableFuture.completedFuture(true);

  /**
   * Gives whether to admit. It is called on every join and resume, on the authenticator's threads.
   *
   * <p>To refuse with a reason of your own, throw or fail with {@link Refusal#unauthorized}. Any
   * other failure is logged, and the client is told only to try again.
   */
  CompletionStage<Boolean> authorize(Visit visit);
}
