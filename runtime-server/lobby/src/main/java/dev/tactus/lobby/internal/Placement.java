package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.room.spi.Entrant;
import org.jspecify.annotations.Nullable;

/** The room that a client is sent to, and on what terms. */
record Placement(RunningRoom room, Entrant entrant, Terms terms) {
  enum Terms {
    /** The client asked for this very room. */
    NAMED,
    /** A new room would do as well. */
    ANY,
    /** It was promised a seat, and any other room would do as well. */
    PROMISED,
    /** It asked to create the room, so only its own earlier attempt may have done so. */
    CREATOR
  }

  /** Returns why the client may not enter, as things stand on the room's loop. */
  @Nullable Closed obstacle(boolean storeAway) {
    boolean seated = room.driver.holdsSeatFor(entrant);
    if (storeAway && !seated && !entrant.resuming()) {
      return Closed.STORE_AWAY;
    }
    boolean full = !seated && room.listing.freeSeats() == 0;
    if ((terms != Terms.NAMED && !room.driver.isOpen()) || (terms == Terms.PROMISED && full)) {
      return new Closed(CloseReason.TRY_AGAIN, "The room changed while you were joining.");
    }
    return terms == Terms.CREATOR && !seated
        ? new Closed(CloseReason.REFUSED, "A room of that name exists.")
        : null;
  }

  void endPromise() {
    if (terms == Terms.PROMISED) {
      room.endPromise();
    }
  }
}
