package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.room.spi.Entrant;
import java.util.concurrent.CompletableFuture;

/** A client that waits to be given a match. */
record Seeker(
    Entrant entrant,
    double rating,
    Rooms.Wish wish,
    ClientLink session,
    CompletableFuture<Placement> placed) {

  /** Returns what all the clients of one person share, as far as can be told. */
  String person() {
    if (entrant.user() != null) {
      return "user " + entrant.user();
    }
    return entrant.device().isEmpty()
        ? "guest " + entrant.credential()
        : "device " + entrant.device();
  }

  /** Fails it if its client has gone, and returns whether it has. */
  boolean dropIfGone() {
    boolean gone = session.hasEnded();
    if (gone) {
      placed.completeExceptionally(new Dismissal(CloseReason.LEFT, "You left."));
    }
    return gone;
  }
}
