package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.Declared;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.internal.log.SeatImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who holds a seat. It changes at once, and the game's state learns of it in the next tick. */
final class Roster {
  /** Every snapshot holds them all, and a room may last for ever. */
  private static final int MAX_BARRED = 1_024;

  private final RoomSpec<?, ?> spec;
  private final Map<PlayerId, Seat> seats = new LinkedHashMap<>();
  private final Set<String> barred = new LinkedHashSet<>();
  private int nextPlayer;

  /** Whether the game's state has yet to learn of a change. */
  boolean changed;

  Roster(RoomSpec<?, ?> spec) {
    this.spec = spec;
  }

  void restore(RoomImage image, GameState state, long nowNanos) {
    nextPlayer = image.nextPlayer();
    image.barred().forEach(this::bar);
    for (SeatImage stored : image.seats()) {
      Player player = state.player(new PlayerId(stored.player()));
      if (player == null) {
        throw new MalformedData("Seat " + stored.player() + " has no player in the state");
      }
      var entrant = new Entrant(player.name(), stored.credential(), stored.user(), false, true);
      var seat = new Seat(player.id(), entrant, player.bot(), spec.settings());
      seat.awaySinceNanos = nowNanos;
      seat.handledThrough = stored.handledThrough();
      stored.refusals().forEach(seat::rememberRefusal);
      for (byte[] message : stored.messages()) {
        var codec = Declared.codec(spec.hosted().game().privateMessageCodec());
        seat.rememberMessage(codec.fromBytes(message), message);
      }
      seats.put(seat.id, seat);
    }
    changed = true;
  }

  Iterable<Seat> seats() {
    return seats.values();
  }

  @Nullable Seat seat(PlayerId id) {
    Seat seat = seats.get(id);
    return seat == null || seat.leaving ? null : seat;
  }

  @Nullable Seat seatOf(Entrant entrant) {
    for (Seat seat : seats.values()) {
      if (!seat.bot
          && !seat.leaving
          && seat.credential.equals(entrant.credential())
          && Objects.equals(seat.user, entrant.user())) {
        return seat;
      }
    }
    return null;
  }

  /** Returns the human who has been here longest, preferring one who is connected. */
  @Nullable Seat host() {
    Seat host = null;
    for (Seat seat : seats.values()) {
      if (!seat.bot && !seat.leaving && (host == null || (host.isAway() && !seat.isAway()))) {
        host = seat;
      }
    }
    return host;
  }

  int freeSeats() {
    int free = spec.hosted().game().maxPlayers();
    for (Seat seat : seats.values()) {
      free -= seat.leaving ? 0 : 1;
    }
    return Math.max(0, free);
  }

  /** Returns why {@code entrant} gets no new seat, or null if there is one. */
  @Nullable Closed refusal(Entrant entrant) {
    if (barred.contains(identity(entrant.user(), entrant.credential()))) {
      return Reasons.KICKED;
    }
    if (entrant.resuming()) {
      return new Closed(CloseReason.SEAT_EXPIRED, "Your seat is no longer held.");
    }
    return freeSeats() > 0 ? null : new Closed(CloseReason.FULL, Reasons.NO_FREE_SEAT);
  }

  Seat add(Entrant entrant, boolean bot) {
    var seat = new Seat(new PlayerId(nextPlayer++), entrant, bot, spec.settings());
    seats.put(seat.id, seat);
    changed = true;
    return seat;
  }

  int nextPlayer() {
    return nextPlayer;
  }

  void remove(Seat seat) {
    seat.leaving = true;
    changed = true;
  }

  /** Removes a seat for good, and returns who is now barred. */
  String ban(Seat seat) {
    String identity = identity(seat.user, seat.credential);
    bar(identity);
    remove(seat);
    return identity;
  }

  List<String> barred() {
    return List.copyOf(barred);
  }

  private void bar(String identity) {
    barred.add(identity);
    if (barred.size() > MAX_BARRED) {
      barred.remove(barred.iterator().next());
    }
  }

  private static String identity(@Nullable String user, String credential) {
    return user == null ? "guest " + credential : "user " + user;
  }

  /** Frees the seats whose grace has run out, and returns when the next one's will. */
  long expire(long nowNanos) {
    long nextNanos = Room.NO_DEADLINE;
    for (Seat seat : seats.values()) {
      if (seat.isAway() && !seat.leaving) {
        long endNanos = seat.awaySinceNanos + spec.settings().graceMillis() * 1_000_000L;
        if (endNanos <= nowNanos) {
          remove(seat);
        } else {
          nextNanos = Math.min(nextNanos, endNanos);
        }
      }
    }
    return nextNanos;
  }

  /** Returns whether everyone whom {@code state} counts as present has a connection. */
  boolean isEveryoneBack(GameState state) {
    for (Player player : state.players()) {
      Seat seat = seat(player.id());
      if (!player.away() && seat != null && seat.isAway()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the events that bring the players of {@code state} up to date. */
  List<RoomEvent> takeChanges(GameState state) {
    changed = false;
    Map<PlayerId, Player> known = new LinkedHashMap<>();
    state.players().forEach(player -> known.put(player.id(), player));
    List<RoomEvent> events = new ArrayList<>();
    for (Seat seat : List.copyOf(seats.values())) {
      Player player = known.get(seat.id);
      if (seat.leaving) {
        seats.remove(seat.id);
        if (player != null) {
          events.add(new RoomEvent.Left(seat.id));
        }
        continue;
      }
      if (player == null) {
        events.add(new RoomEvent.Joined(seat.id, seat.name, seat.bot));
      }
      if (seat.isAway() != (player != null && player.away())) {
        events.add(seat.isAway() ? new RoomEvent.Away(seat.id) : new RoomEvent.Back(seat.id));
      }
    }
    return events;
  }
}
