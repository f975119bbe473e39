package dev.tactus.room.internal;

import dev.tactus.core.internal.FrameCodec;
import dev.tactus.core.internal.TickFrame;
import dev.tactus.core.internal.wire.ServerMessage.Snapshot;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.room.internal.log.Changes;
import dev.tactus.room.internal.log.RefereeImage;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.room.internal.log.Rules;
import dev.tactus.room.internal.log.SeatImage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;

/** Decides what each tick writes: its changes, a later horizon, a snapshot, or nothing. */
final class Recorder<S extends GameState, I> {
  private static final int SNAPSHOT_SECONDS = 30;

  /** Each time this much is added to a state, its snapshots come one interval further apart. */
  private static final int BYTES_PER_INTERVAL = 256 * 1024;

  private static final int MAX_INTERVALS = 10;

  private final Room<S, I> room;
  private final Game<S, I> game;
  private final FrameCodec<I> frames;
  private final int beatTicks;
  private final List<Changes.Handled> handled = new ArrayList<>();
  private final Set<PlayerId> changedSeats = new LinkedHashSet<>();
  private final List<String> newlyBarred = new ArrayList<>(0);
  private int ticksUntilSnapshot;

  Recorder(Room<S, I> room) {
    this.room = room;
    game = room.spec.hosted().game();
    frames = new FrameCodec<>(game);
    beatTicks = Math.max(1, game.ticksPerSecond() / 4);
  }

  void handled(Seat seat, String refusal) {
    handled.add(new Changes.Handled(seat.id.value(), seat.handledThrough, refusal));
  }

  void barred(String identity) {
    newlyBarred.add(identity);
  }

  void seatChanged(PlayerId player) {
    changedSeats.add(player);
  }

  /**
   * Writes what a tick needs.
   *
   * @param changed whether it had events or an update
   * @param confirming whether clients will be told of it
   */
  void record(TickFrame<I> frame, boolean changed, boolean confirming, long nowNanos) {
    int tick = frame.tick();
    int horizon = tick + 2 * beatTicks + 1;
    RefereeImage referee = room.referee == null ? null : room.referee.takeChange();
    int ticksLeft = room.journal.horizon() - tick;
    if (frame.hashed()
        || !frame.events().isEmpty()
        || !handled.isEmpty()
        || !changedSeats.isEmpty()
        || !newlyBarred.isEmpty()
        || referee != null) {
      var changes = new Changes(encode(frame), handled, takeChangedSeats(), newlyBarred, referee);
      room.journal.append(RoomWrite.Kind.CHANGES, changes.toBytes(), horizon, nowNanos);
      handled.clear();
      newlyBarred.clear();
    } else if ((confirming && ticksLeft < 0)
        || (changed && ticksLeft <= beatTicks + 1 && room.clock.isOnBeat(tick, beatTicks))) {
      room.journal.extendHorizon(horizon, nowNanos);
    }
    if (changed && --ticksUntilSnapshot <= 0) {
      snapshot(
          (bytes, doneNanos) -> {
            if (room.isOpen()) {
              append(bytes, horizon, doneNanos);
            }
          },
          nowNanos);
    }
  }

  /** Writes the tick on which the rules threw, so that the replay throws too. */
  void recordFailure(TickFrame<I> frame, long nowNanos) {
    var changes = new Changes(encode(frame), List.of(), List.of(), List.of(), null);
    room.journal.append(RoomWrite.Kind.CHANGES, changes.toBytes(), frame.tick(), nowNanos);
  }

  /** Writes the snapshot with which the room opens. */
  void begin(long nowNanos) {
    append(image().toBytes(), room.state().tick(), nowNanos);
  }

  /** Writes the room's last snapshot, and runs {@code then} when it is stored. */
  void end(Runnable then, long nowNanos) {
    snapshot(
        (bytes, doneNanos) -> {
          if (!room.hasStopped()) {
            append(bytes, room.state().tick(), doneNanos);
            room.journal.whenStored(then);
          }
        },
        nowNanos);
  }

  RoomImage image() {
    return surroundings().apply(room.encoder.snapshot());
  }

  private void snapshot(ObjLongConsumer<byte[]> then, long nowNanos) {
    room.encoder.encode(surroundings().andThen(RoomImage::toBytes), then, nowNanos);
  }

  private void append(byte[] bytes, int horizon, long nowNanos) {
    int intervals = Math.min(MAX_INTERVALS, 1 + bytes.length / BYTES_PER_INTERVAL);
    ticksUntilSnapshot = intervals * SNAPSHOT_SECONDS * game.ticksPerSecond();
    room.journal.append(RoomWrite.Kind.SNAPSHOT, bytes, horizon, nowNanos);
  }

  /** Takes down all but the state, and returns what puts an image together, on any thread. */
  private Function<Snapshot, RoomImage> surroundings() {
    S state = room.state();
    List<SeatImage> seats = new ArrayList<>();
    for (Seat seat : room.roster.seats()) {
      if (state.player(seat.id) != null) {
        seats.add(seat.image());
      }
    }
    int nextPlayer = room.roster.nextPlayer();
    List<String> barred = room.roster.barred();
    RefereeImage referee = room.referee == null ? null : room.referee.image();
    return encoded ->
        new RoomImage(
            Rules.of(room.spec.hosted(), room.spec.fingerprint()),
            room.spec.name(),
            room.spec.isPrivate(),
            room.spec.options(),
            state.tick(),
            encoded.hash(),
            encoded.state(),
            nextPlayer,
            seats,
            barred,
            referee);
  }

  private byte[] encode(TickFrame<I> frame) {
    var out = new ByteWriter();
    frames.write(out, frame, 0);
    return out.toByteArray();
  }

  private List<SeatImage> takeChangedSeats() {
    if (changedSeats.isEmpty()) {
      return List.of();
    }
    List<SeatImage> images = new ArrayList<>();
    for (Seat seat : room.roster.seats()) {
      if (changedSeats.contains(seat.id)) {
        images.add(seat.image());
      }
    }
    changedSeats.clear();
    return images;
  }
}
