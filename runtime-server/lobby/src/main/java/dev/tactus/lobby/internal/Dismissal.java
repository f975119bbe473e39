package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.Refusal;
import dev.tactus.store.StoreException;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends an admission, with what the client is told. */
class Dismissal extends RuntimeException {
  private static final Logger LOG = LoggerFactory.getLogger(Dismissal.class);

  final Closed why;

  /** Whether the client's seat is kept, so that it should wait for as long as it takes. */
  private boolean keepsSeat;

  Dismissal(Closed why) {
    super(why.detail(), null, false, false);
    this.why = why;
  }

  Dismissal(CloseReason reason, String detail) {
    this(new Closed(reason, detail));
  }

  static Dismissal keepingSeat(String detail) {
    var dismissal = new Dismissal(CloseReason.TRY_AGAIN, detail);
    dismissal.keepsSeat = true;
    return dismissal;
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
      return new Dismissal(Closed.STORE_AWAY);
    }
    LOG.error("A client could not be admitted", LogText.escaped(cause));
    return new Dismissal(CloseReason.TRY_AGAIN, "The server could not take you just now.");
  }

  static Throwable unwrap(Throwable failure) {
    return failure instanceof CompletionException && failure.getCause() != null
        ? failure.getCause()
        : failure;
  }

  /** Tells a client, and closes its link. */
  void end(Link link) {
    if (keepsSeat) {
      link.send(new Packet(new ServerMessage.KeepWaiting(why.detail()).toBytes()));
    }
    why.end(link);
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
