package dev.tactus.lan.internal;

import dev.tactus.core.internal.wire.ServerMessage.Outcome;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.internal.log.SeatImage;
import java.util.ArrayList;
import java.util.List;

/** Takes a room apart into what any player may know, and puts one together from that. */
final class Images {
  private static final List<Outcome> COUNT_LOST =
      List.of(new Outcome(Outcome.LOST_COUNT, "The host was lost before it answered."));

  private Images() {}

  /** Keeps who may resume which seat. Drops the state, private messages and the referee. */
  static RoomImage outline(RoomImage room) {
    List<SeatImage> seats =
        room.seats().stream().map(seat -> bareSeat(seat.player(), seat.credential())).toList();
    return with(room, 0, 0, new byte[0], room.nextPlayer(), seats);
  }

  /** Returns the room around a client's confirmed state. Its referee starts afresh. */
  static <S extends GameState> RoomImage around(RoomImage outline, StateCodec<S> codec, S state) {
    List<SeatImage> seats = new ArrayList<>();
    int nextPlayer = outline.nextPlayer();
    for (Player player : state.players()) {
      int id = player.id().value();
      nextPlayer = Math.max(nextPlayer, id + 1);
      // Someone who joined in the host's last moment has no credential here, and must join anew.
      seats.add(
          outline.seats().stream()
              .filter(seat -> seat.player() == id)
              .findFirst()
              .orElse(bareSeat(id, "")));
    }
    return with(outline, state.tick(), codec.hash(state), codec.toBytes(state), nextPlayer, seats);
  }

  private static SeatImage bareSeat(int player, String credential) {
    return new SeatImage(player, credential, null, 0, COUNT_LOST, List.of());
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
        null);
  }
}
