package dev.tactus.room.spi.log;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.spi.Header;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs a segment's ticks again. A tick is proven if it gives its stored hash, or if no rules have
 * run since one that is.
 */
final class Rerun<S extends GameState, I> {
  private final Game<S, I> game;
  private final RoomImage snapshot;
  private final Upgrade<S> upgrade;
  private final Stepper<S, I> stepper;
  private final FrameCodec<I> frames;
  private final S state;
  private final Map<Integer, SeatImage> seats = new LinkedHashMap<>();
  private @Nullable RefereeImage referee;
  private @Nullable MatchImage match;
  private List<Reservation> reservations;
  private boolean proven = true;
  private int appliedChanges;
  private int provenChanges;
  private int provenTick;

  Rerun(Game<S, I> game, RoomImage snapshot, Upgrade<S> upgrade) {
    this.game = game;
    this.snapshot = snapshot;
    this.upgrade = upgrade;
    stepper = new Stepper<>(game);
    frames = new FrameCodec<>(game);
    state = upgrade.state(snapshot.state());
    snapshot.seats().forEach(this::put);
    referee = snapshot.referee();
    match = snapshot.match();
    reservations = snapshot.reservations();
    provenTick = snapshot.tick();
  }

  void apply(Changes changes) {
    var in = new ByteReader(changes.frame());
    TickFrame<I> frame = frames.read(in, 0);
    in.expectEnd();
    proven &= frame.events().isEmpty() && sleepsThrough(frame.tick());
    stepper.run(state, frame);
    if (frame.hashed() && !proven) {
      if (frame.hash() != game.stateCodec().hash(state)) {
        throw new MalformedData(
            upgrade.keepsStateSchema()
                ? "tick " + frame.tick() + " does not give its stored hash"
                : "the state's fields have changed, so its hashes differ");
      }
      proven = true;
    }
    changes.handled().forEach(this::count);
    changes.seats().forEach(this::put);
    referee = changes.referee() == null ? referee : changes.referee();
    match = changes.match() == null ? match : MatchImage.merge(match, changes.match());
    reservations = changes.reservations() == null ? reservations : changes.reservations();
    appliedChanges++;
    if (proven) {
      provenChanges = appliedChanges;
      provenTick = frame.tick();
    }
  }

  void runQuietly(int tick) {
    proven &= sleepsThrough(tick);
    stepper.runQuietly(state, tick);
  }

  boolean isProven() {
    return proven;
  }

  int tick() {
    return state.tick();
  }

  int appliedChanges() {
    return appliedChanges;
  }

  int provenChanges() {
    return provenChanges;
  }

  int provenTick() {
    return provenTick;
  }

  /** Returns the room. No seat that {@code allChanges} gave out, applied or not, is given again. */
  RoomImage image(List<Changes> allChanges) {
    int nextPlayer = snapshot.nextPlayer();
    List<String> barred = new ArrayList<>(snapshot.barred());
    for (Changes changes : allChanges) {
      barred.addAll(changes.barred());
      for (SeatImage seat : changes.seats()) {
        nextPlayer = Math.max(nextPlayer, seat.player() + 1);
      }
    }
    List<SeatImage> held = new ArrayList<>();
    for (SeatImage seat : seats.values()) {
      if (state.player(new PlayerId(seat.player())) != null) {
        held.add(seat.with(seat.handledThrough(), seat.refusals(), upgrade.messages(seat)));
      }
    }
    return new RoomImage(
        upgrade.current(),
        snapshot.name(),
        snapshot.isPrivate(),
        upgrade.options(snapshot.options()),
        state.tick(),
        game.stateCodec().hash(state),
        game.stateCodec().toBytes(state),
        nextPlayer,
        held,
        barred,
        upgrade.referee(referee),
        // A match that goes back may end differently, and so is another.
        appliedChanges < allChanges.size() ? null : match,
        reservations,
        allChanges.isEmpty() ? snapshot.emptySinceTick() : 0);
  }

  private boolean sleepsThrough(int tick) {
    return Header.of(state).nextUpdateTick() > tick;
  }

  private void put(SeatImage seat) {
    // With a list of its own, to which refusals can be added.
    seats.put(
        seat.player(),
        seat.with(seat.handledThrough(), new ArrayList<>(seat.refusals()), seat.messages()));
  }

  private void count(Changes.Handled handled) {
    SeatImage seat = seats.get(handled.player());
    if (seat != null) {
      if (!handled.refusal().isEmpty()) {
        seat.refusals().add(new Outcome(handled.number(), handled.refusal()));
      }
      seats.put(seat.player(), seat.with(handled.number(), seat.refusals(), seat.messages()));
    }
  }
}
