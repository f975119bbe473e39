package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.core.spi.wire.ServerMessage.Snapshot;
import dev.tactus.engine.GameState;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.MatchImage;
import dev.tactus.room.spi.log.RefereeImage;
import dev.tactus.room.spi.log.Reservation;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import dev.tactus.room.spi.log.StoredRules;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the state for the store and for joiners. A large one is encoded on another thread, so
 * that other rooms miss no tick. It needs no copy, since its own room seals nothing meanwhile.
 */
final class StateEncoder<S extends GameState> {
  /** About a millisecond's work. */
  private static final int MAX_BYTES_IN_PLACE = 128 * 1024;

  /**
   * The state after one tick.
   *
   * @param image the whole room, if it was asked for
   * @param packets empty unless they were asked for and the state is small enough to send
   * @param refusal what to tell clients if it is not
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Encoded(
      int stateBytes, byte @Nullable [] image, List<Packet> packets, @Nullable Closed refusal) {}

  private final RoomSpec<S, ?> spec;
  private final LiveMatch<S, ?> match;
  private final Seats<S, ?> seats;
  private final Queue<Outgoing> outgoing;
  private int stateBytes;
  private boolean busy;

  StateEncoder(
      RoomSpec<S, ?> spec, LiveMatch<S, ?> match, Seats<S, ?> seats, Queue<Outgoing> outgoing) {
    this.spec = spec;
    this.match = match;
    this.seats = seats;
    this.outgoing = outgoing;
  }

  /** Returns whether another thread is reading the state, which must therefore not change. */
  boolean isBusy() {
    return busy;
  }

  /** Returns the whole room, encoded on this thread whatever its size. */
  RoomImage image() {
    RoomImage image = imageAround().apply(match.snapshot());
    stateBytes = image.state().length;
    return image;
  }

  /** Gives {@code then} what is asked for, at once or in a later turn. */
  void encode(boolean forStore, boolean forClients, Consumer<Encoded> then) {
    Function<Snapshot, RoomImage> image = forStore ? imageAround() : null;
    Supplier<Runnable> work =
        () -> {
          Snapshot snapshot = match.snapshot();
          int bytes = snapshot.state().length;
          Closed refusal = refusalOf(bytes);
          var encoded =
              new Encoded(
                  bytes,
                  image == null ? null : image.apply(snapshot).toBytes(),
                  forClients && refusal == null ? Parts.packets(snapshot.toBytes()) : List.of(),
                  refusal);
          return () -> {
            busy = false;
            stateBytes = bytes;
            then.accept(encoded);
          };
        };
    busy = true;
    if (stateBytes <= MAX_BYTES_IN_PLACE) {
      work.get().run();
    } else {
      outgoing.add(new Outgoing.Offload(work));
    }
  }

  private @Nullable Closed refusalOf(int bytes) {
    int limit = spec.settings().maxStateBytes();
    return bytes <= limit
        ? null
        : new Closed(
            CloseReason.LIMIT,
            "The state has " + bytes + " bytes, and maxStateBytes is " + limit + ".");
  }

  /** Notes all of the room but its state, and returns what completes the image on any thread. */
  private Function<Snapshot, RoomImage> imageAround() {
    int tick = match.state().tick();
    int nextPlayer = seats.roster.nextPlayer();
    List<SeatImage> seated = seats.roster.images(match.state());
    List<String> barred = seats.roster.bans.list();
    RefereeImage referee = match.refereeImage();
    MatchImage played = match.image();
    List<Reservation> reservations = seats.roster.reservations();
    int emptySinceTick = seats.emptySinceTick();
    return snapshot ->
        new RoomImage(
            StoredRules.of(spec.hosted(), spec.fingerprint()),
            spec.name(),
            spec.isPrivate(),
            spec.options(),
            tick,
            snapshot.hash(),
            snapshot.state(),
            nextPlayer,
            seated,
            barred,
            referee,
            played,
            reservations,
            emptySinceTick);
  }
}
