package dev.tactus.lobby;

import dev.tactus.engine.Player;
import java.util.List;

/**
 * How a room is doing.
 *
 * @param tick the last tick that ran
 * @param tickMicros how long the latest ticks took, oldest first
 */
public record RoomStatus(RoomInfo info, int tick, List<Seat> seats, List<Integer> tickMicros) {
  /**
   * A player and the quality of that player's link.
   *
   * @param roundTripMillis as the client last reported it, or 0
   */
  public record Seat(Player player, int roundTripMillis) {}
}
