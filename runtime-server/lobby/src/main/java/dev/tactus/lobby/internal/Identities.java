package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.lobby.Authenticator;
import dev.tactus.lobby.Login;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.User;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Calls the authentication hook, away from every thread that others wait for. */
final class Identities {
  private Identities() {}

  /** Returns the user, or fails with a {@link Dismissal} within the time for a handshake. */
  static CompletableFuture<User> identify(Services services, Login login) {
    Authenticator hook = services.config().authenticator();
    if (hook.equals(Authenticator.GUESTS)) {
      return hook.authenticate(login).toCompletableFuture();
    }
    var user = new CompletableFuture<User>();
    Executor hooks = services.threads().hooks;
    try {
      hooks.execute(() -> ask(hook, login, user));
    } catch (RejectedExecutionException overloaded) {
      user.completeExceptionally(overloaded);
    }
    return user.orTimeout(services.config().limits().handshake().toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(
            failure -> {
              throw explain(services, Dismissal.unwrap(failure));
            });
  }

  private static void ask(Authenticator hook, Login login, CompletableFuture<User> user) {
    // After a stall, the queue is full of clients who were turned away long ago.
    if (!user.isDone()) {
      var unused =
          CompletableFuture.completedFuture(login)
              .thenCompose(hook::authenticate)
              .thenApply(found -> Objects.requireNonNull(found, "The authenticator gave no user"))
              .handle(
                  (found, failure) ->
                      failure == null ? user.complete(found) : user.completeExceptionally(failure));
    }
  }

  private static Dismissal explain(Services services, Throwable failure) {
    if (failure instanceof Refusal refusal) {
      boolean temporary = refusal.kind() == Refusal.Kind.UNAVAILABLE;
      return new Dismissal(
          temporary ? CloseReason.TRY_AGAIN : CloseReason.UNAUTHORIZED,
          String.valueOf(refusal.getMessage()));
    }
    services.incidents().authenticatorFailed(failure);
    return new Dismissal(CloseReason.TRY_AGAIN, "The server could not check who you are.");
  }
}
