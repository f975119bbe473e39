package dev.tactus.lan.internal;

import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import java.util.ArrayList;
import java.util.List;

/** Takes a room apart into what any player may know, and puts one together from that. */
final class Images {
  private static final List<Outcome> COUNT_LOST =
      List.of(new Outcome(Outcome.LOST_COUNT, "The host was lost before it answered."));

  /** Eight million inputs for each seat under each host, and no overflow. */
  private static final int RANGE_SHIFT = 23;

  private static final int RANGES = 251;
  private static final int RANGES_PER_EPOCH = 37;

  private Images() {}

  /** Keeps who may resume which seat. Drops the state, private messages and the referee. */
  static RoomImage outline(RoomImage room) {
    List<SeatImage> seats =
        room.seats().stream().map(seat -> bareSeat(seat.player(), seat.credential(), 0)).toList();
    return with(room, 0, 0, new byte[0], room.nextPlayer(), seats);
  }

  /**
   * Returns the room around a client's confirmed state. Its referee starts afresh.
   *
   * <p>The lost host may only be cut off, and get its players back. So may another desktop that
   * took over at the same time. Each therefore numbers inputs in a range of its own, so that none
   * takes those under way for ones that it has handled.
   */
  static <S extends GameState> RoomImage around(
      RoomImage outline, int epoch, int host, StateCodec<S> codec, S state) {
    int handledThrough =
        (1 + Math.floorMod(epoch * RANGES_PER_EPOCH + host, RANGES)) << RANGE_SHIFT;
    List<SeatImage> seats = new ArrayList<>();
    int nextPlayer = outline.nextPlayer();
    for (Player player : state.players()) {
      int id = player.id().value();
      nextPlayer = Math.max(nextPlayer, id + 1);
      // Someone who joined in the host's last moment has no credential here, and must join anew.
      String credential =
          outline.seats().stream()
              .filter(seat -> seat.player() == id)
              .map(SeatImage::credential)
              .findFirst()
              .orElse("");
      seats.add(bareSeat(id, credential, handledThrough));
    }
    return with(outline, state.tick(), codec.hash(state), codec.toBytes(state), nextPlayer, seats);
  }

  private static SeatImage bareSeat(int player, String credential, int handledThrough) {
    return new SeatImage(player, credential, null, handledThrough, COUNT_LOST, List.of());
  }

  private static RoomImage with(
      RoomImage room, int tick, int hash, byte[] state, int nextPlayer, List<SeatImage> seats) {
    return new RoomImage(
        room.rules(),
        room.name(),
        room.isPrivate(),
        room.options(),
        tick,
        hash,
        state,
        nextPlayer,
        seats,
        room.barred(),
        null);
  }
}
