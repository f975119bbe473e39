package dev.tactus.lobby;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Turns a token or a cookie into a user, on every join and resume, before any state is sent. */
@FunctionalInterface
public interface Authenticator {
  /** Admits everyone, under the name that they typed. */
  Authenticator GUESTS = login -> CompletableFuture.completedFuture(User.guest(login.name()));

  /**
   * Decides who this is. It is called on a small pool of threads that run no rooms.
   *
   * <p>To refuse, throw or fail with {@link Refusal#unauthorized}: the client sees the reason and
   * gives up. Any other failure is logged, and the client is told only to try again.
   */
  CompletionStage<User> authenticate(Login login);
}
