package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.lobby.Refusal;
import dev.tactus.store.StoreException;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends an admission, with what the client is told. */
final class Dismissal extends RuntimeException {
  private static final Logger LOG = LoggerFactory.getLogger(Dismissal.class);

  final Closed why;

  Dismissal(Closed why) {
    super(why.detail(), null, false, false);
    this.why = why;
  }

  Dismissal(CloseReason reason, String detail) {
    this(new Closed(reason, detail));
  }

  static Dismissal movedTo(String address) {
    return new Dismissal(new Closed(CloseReason.MOVED, "The room is on another server.", address));
  }

  /** Explains any failure in words that are safe to show to a stranger. */
  static Dismissal of(Throwable failure) {
    Throwable cause = unwrap(failure);
    if (cause instanceof Dismissal known) {
      return known;
    }
    if (cause instanceof StoreException) {
      // The store logs its own faults, once each.
      return new Dismissal(CloseReason.TRY_AGAIN, "The server is waiting for its storage.");
    }
    LOG.error("A client could not be admitted", LogText.escaped(cause));
    return new Dismissal(CloseReason.TRY_AGAIN, "The server could not take you just now.");
  }

  static Throwable unwrap(Throwable failure) {
    return failure instanceof CompletionException && failure.getCause() != null
        ? failure.getCause()
        : failure;
  }

  /** Returns the same for a caller that is no game client. */
  Refusal asRefusal() {
    Refusal.Kind kind =
        switch (why.reason()) {
          case MOVED -> Refusal.Kind.EXISTS;
          case NOT_FOUND -> Refusal.Kind.NOT_FOUND;
          case UNAUTHORIZED -> Refusal.Kind.UNAUTHORIZED;
          case REFUSED -> Refusal.Kind.INVALID;
          case LIMIT -> Refusal.Kind.LIMIT;
          default -> Refusal.Kind.UNAVAILABLE;
        };
    return new Refusal(kind, why.detail());
  }
}
