package dev.tactus.room.spi;

import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import java.util.List;

/**
 * A room at a glance, for listings, matchmaking and the console.
 *
 * @param stalled whether its clock waits for the store
 * @param locked whether it takes no newcomer, even for a free seat
 * @param freeSeats counts out those who were let in and will join in the next tick
 */
public record RoomSummary(
    Phase phase,
    int tick,
    boolean stalled,
    List<Seated> players,
    int freeSeats,
    boolean locked,
    int spectators) {
  /** A player, with the round trip that the client last reported. */
  public record Seated(Player player, boolean connected, int roundTripMillis) {}
}
