package dev.tactus.room.internal.log;

import dev.tactus.core.internal.FrameCodec;
import dev.tactus.core.internal.Stepper;
import dev.tactus.core.internal.TickFrame;
import dev.tactus.core.internal.wire.ServerMessage.Outcome;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.ByteReader;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.HostedGame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rebuilds a room from its newest segment. */
public final class Recovery {
  private Recovery() {}

  /**
   * Returns the room as it stands at {@code horizon}.
   *
   * @param segment the newest snapshot and the changes after it
   * @throws MalformedData if the room cannot be rebuilt; the message says why
   */
  public static <S extends GameState, I> RoomImage rebuild(
      HostedGame<S, I> hosted, long fingerprint, List<RoomWrite> segment, int horizon) {
    RoomImage image = RoomImage.fromBytes(segment.get(0).bytes());
    if (!image.rules().equals(Rules.of(hosted, fingerprint))) {
      throw new MalformedData("The room was stored under other rules");
    }
    Game<S, I> game = hosted.game();
    var stepper = new Stepper<>(game);
    var frames = new FrameCodec<>(game);
    S state = game.stateCodec().fromBytes(image.state());
    Map<Integer, SeatImage> seats = new LinkedHashMap<>();
    image.seats().forEach(seat -> seats.put(seat.player(), seat));
    RefereeImage referee = image.referee();
    for (RoomWrite write : segment.subList(1, segment.size())) {
      Changes changes = Changes.fromBytes(write.bytes());
      TickFrame<I> frame = frames.read(new ByteReader(changes.frame()), 0);
      stepper.run(state, frame);
      if (frame.hashed() && frame.hash() != game.stateCodec().hash(state)) {
        throw new MalformedData("Tick " + frame.tick() + " does not give its stored hash");
      }
      for (Changes.Handled handled : changes.handled()) {
        seats.computeIfPresent(handled.player(), (player, seat) -> after(seat, handled));
      }
      changes.seats().forEach(seat -> seats.put(seat.player(), seat));
      referee = changes.referee() == null ? referee : changes.referee();
    }
    stepper.runQuietly(state, horizon);
    int nextPlayer = image.nextPlayer();
    List<SeatImage> held = new ArrayList<>();
    for (SeatImage seat : seats.values()) {
      nextPlayer = Math.max(nextPlayer, seat.player() + 1);
      if (state.player(new PlayerId(seat.player())) != null) {
        held.add(seat);
      }
    }
    return new RoomImage(
        image.rules(),
        image.name(),
        image.isPrivate(),
        image.options(),
        state.tick(),
        game.stateCodec().hash(state),
        game.stateCodec().toBytes(state),
        nextPlayer,
        held,
        referee);
  }

  private static SeatImage after(SeatImage seat, Changes.Handled handled) {
    // The list is the one that was read for this rebuild, so nobody else sees it grow.
    if (!handled.refusal().isEmpty()) {
      seat.refusals().add(new Outcome(handled.number(), handled.refusal()));
    }
    return new SeatImage(
        seat.player(),
        seat.credential(),
        seat.user(),
        handled.number(),
        seat.refusals(),
        seat.messages());
  }
}
