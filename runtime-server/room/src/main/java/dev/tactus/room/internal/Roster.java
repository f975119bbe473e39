package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.Declared;
import dev.tactus.core.internal.wire.ServerMessage.Attendance;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.internal.Header;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.internal.log.SeatImage;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.RoomSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who holds a seat, who is host, whose absence has lasted too long, and who is barred. */
final class Roster implements Agenda.SeatFacts {
  /** Every snapshot holds them all, and a room may last for ever. */
  private static final int MAX_BARRED = 1_024;

  /** Longer than a reload or a slip of the Back button takes. */
  private static final int HOST_ABSENCE_MILLIS = 15_000;

  /** Time for a client that was cut off before its welcome to dial again. */
  private static final int UNTAKEN_SEAT_MILLIS = 5_000;

  private static final int MAX_ABSENCES_SHOWN = 16;

  private final RoomSpec<?, ?> spec;
  private final Map<PlayerId, Seat> seats = new LinkedHashMap<>();
  private final Set<String> barred = new LinkedHashSet<>();
  private int nextPlayer;

  Roster(RoomSpec<?, ?> spec) {
    this.spec = spec;
  }

  void restore(RoomImage image, GameState state) {
    nextPlayer = image.nextPlayer();
    image.barred().forEach(this::bar);
    for (SeatImage stored : image.seats()) {
      Player player = state.player(new PlayerId(stored.player()));
      if (player == null) {
        throw new MalformedData("Seat " + stored.player() + " has no player in the state");
      }
      var entrant = new Entrant(player.name(), stored.credential(), stored.user(), false, true);
      Seat seat = add(player.id(), entrant, player.bot());
      seat.taken = true;
      seat.awaySinceTick = state.tick();
      seat.handledThrough = stored.handledThrough();
      stored.refusals().forEach(seat::rememberRefusal);
      for (byte[] message : stored.messages()) {
        var codec = Declared.codec(spec.hosted().game().privateMessageCodec());
        seat.rememberMessage(codec.fromBytes(message).getClass(), message);
      }
    }
  }

  Collection<Seat> seats() {
    return seats.values();
  }

  @Nullable Seat seat(PlayerId id) {
    return seats.get(id);
  }

  @Nullable Seat seatOf(Entrant entrant) {
    for (Seat seat : seats.values()) {
      if (!seat.bot && !seat.leaving && entrant.owns(seat.credential, seat.user)) {
        return seat;
      }
    }
    return null;
  }

  @Override
  public int freeSeats() {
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

  @Override
  public @Nullable String userOf(PlayerId player) {
    Seat seat = seats.get(player);
    return seat == null ? null : seat.user;
  }

  @Override
  public int nextPlayer() {
    return nextPlayer;
  }

  Seat add(PlayerId id, Entrant entrant, boolean bot) {
    var seat = new Seat(id, entrant, bot, spec.settings());
    seats.put(id, seat);
    nextPlayer = Math.max(nextPlayer, id.value() + 1);
    return seat;
  }

  void remove(Seat seat) {
    seats.remove(seat.id);
  }

  /** Keeps the seat's player from getting another, and returns what they are known by. */
  String bar(Seat seat) {
    String identity = identity(seat.user, seat.credential);
    bar(identity);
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

  /** Returns the person who has held a seat longest, passing over those who are long away. */
  @Override
  public @Nullable PlayerId host(int tick) {
    PlayerId first = null;
    for (Seat seat : seats.values()) {
      if (!seat.bot && !seat.leaving) {
        if (!seat.isAway() || tick < handOverTick(seat)) {
          return seat.id;
        }
        first = first == null ? seat.id : first;
      }
    }
    return first;
  }

  Attendance attendance(int tick) {
    List<Attendance.Absence> absences = new ArrayList<>();
    for (Seat seat : seats.values()) {
      if (seat.isAway() && absences.size() < MAX_ABSENCES_SHOWN) {
        absences.add(new Attendance.Absence(seat.id, expiryTick(seat)));
      }
    }
    return new Attendance(host(tick), absences);
  }

  /** Returns whether a seat is about to go. */
  boolean isAnyoneLeaving() {
    for (Seat seat : seats.values()) {
      if (seat.leaving) {
        return true;
      }
    }
    return false;
  }

  /** Returns the first tick after {@code tick} in which an absence matters. */
  int nextAbsenceTick(int tick) {
    int next = Header.NEVER;
    for (Seat seat : seats.values()) {
      if (seat.isAway() && !seat.leaving) {
        int handOverTick = handOverTick(seat);
        next =
            Math.min(next, Math.min(expiryTick(seat), handOverTick > tick ? handOverTick : next));
      }
    }
    return next;
  }

  /** Returns the events that bring {@code players} up to date in {@code tick}. */
  List<RoomEvent> changesTo(List<Player> players, int tick) {
    Map<PlayerId, Player> known = new HashMap<>();
    players.forEach(player -> known.put(player.id(), player));
    List<RoomEvent> events = new ArrayList<>();
    for (Seat seat : seats.values()) {
      Player player = known.get(seat.id);
      seat.leaving |= seat.isAway() && tick >= expiryTick(seat);
      if (seat.leaving) {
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
    seats.values().removeIf(seat -> seat.leaving && !known.containsKey(seat.id));
    return events;
  }

  private int handOverTick(Seat seat) {
    return spec.tickAfter(seat.awaySinceTick, HOST_ABSENCE_MILLIS);
  }

  private int expiryTick(Seat seat) {
    int graceMillis = spec.settings().graceMillis();
    return spec.tickAfter(
        seat.awaySinceTick, seat.taken ? graceMillis : Math.min(graceMillis, UNTAKEN_SEAT_MILLIS));
  }
}
