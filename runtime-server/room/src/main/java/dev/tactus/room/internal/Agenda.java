package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.room.spi.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is due in one tick.
 *
 * @param presence who came and went since the last tick
 * @param mustSend whether clients need this tick's frame even if nothing happens in it
 */
record Agenda(
    int tick,
    List<RoomEvent> presence,
    List<Ordered> orders,
    List<Submission> submissions,
    SeatFacts seats,
    boolean mustSend) {

  record Ordered(Order order, Order.Receipt receipt) {}

  /** Still as bytes: what they decode to can be many times as large. */
  record Submission(PlayerId sender, boolean bot, Submit submit) {}

  /** What the state does not say of the seats, as they were when the tick began. */
  interface SeatFacts {
    @Nullable PlayerId host(int tick);

    /** Returns how many are neither taken nor reserved. */
    int freeSeats();

    /** Returns the number that the next new seat gets. */
    int nextPlayer();

    /** Returns whose client plays a seat: the player's own, unless that is a companion. */
    PlayerId holderOf(PlayerId player);

    /** Returns a seat's team, or 0. */
    int teamOf(PlayerId player);

    /** Returns whether {@code user} has a seat or a reservation. */
    boolean hasPlaceFor(String user);

    /** Returns {@code wanted}, or something like it that no seat shows. */
    String freeName(String wanted, PlayerId player);

    /** Returns whom the authentication hook found in a seat. */
    @Nullable String userOf(PlayerId player);
  }
}
