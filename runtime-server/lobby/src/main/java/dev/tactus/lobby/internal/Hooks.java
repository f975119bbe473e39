package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.lobby.Authenticator;
import dev.tactus.lobby.Authorizer;
import dev.tactus.lobby.Login;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.User;
import dev.tactus.lobby.Visit;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Calls the authenticator and the authorizer, away from every thread that others wait for. */
final class Hooks {
  private Hooks() {}

  /** Returns the user, or fails with a {@link Dismissal} within the time for a handshake. */
  static CompletableFuture<User> identify(Services services, Login login) {
    Authenticator hook = services.config().authenticator();
    if (hook.equals(Authenticator.GUESTS)) {
      return hook.authenticate(login).toCompletableFuture();
    }
    return call(services, () -> hook.authenticate(login));
  }

  static boolean admitsEveryone(Services services) {
    return services.config().authorizer().equals(Authorizer.EVERYONE);
  }

  /** Fails with a {@link Dismissal} unless the visit is allowed. */
  static CompletableFuture<Void> admit(Services services, Supplier<Visit> visit) {
    if (admitsEveryone(services)) {
      return CompletableFuture.completedFuture(null);
    }
    return call(services, () -> services.config().authorizer().authorize(visit.get()))
        .thenAccept(
            admitted -> {
              if (!admitted) {
                throw new Dismissal(CloseReason.UNAUTHORIZED, "You are not admitted to this room.");
              }
            });
  }

  private static <T> CompletableFuture<T> call(
      Services services, Supplier<CompletionStage<T>> hook) {
    var answer = new CompletableFuture<T>();
    Runnable question = () -> ask(hook, answer);
    services.threads().hooks.execute(question);
    return answer
        .orTimeout(services.config().limits().handshake().toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(
            failure -> {
              if (failure instanceof TimeoutException) {
                // The budget counts its memory only until now.
                services.threads().hooks.remove(question);
              }
              throw explain(services, Dismissal.unwrap(failure));
            });
  }

  private static <T> void ask(Supplier<CompletionStage<T>> hook, CompletableFuture<T> answer) {
    // After a stall, the queue is full of clients who were turned away long ago.
    if (!answer.isDone()) {
      var unused =
          CompletableFuture.completedFuture(hook)
              .thenCompose(Supplier::get)
              .thenApply(found -> Objects.requireNonNull(found, "The hook gave null"))
              .handle(
                  (found, failure) ->
                      failure == null
                          ? answer.complete(found)
                          : answer.completeExceptionally(failure));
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
