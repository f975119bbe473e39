package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.Reservation;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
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

  /** A companion is stored with this and its holder's number in place of a credential. */
  private static final String COMPANION_OF = "companion of ";

  private final RoomSpec<?, ?> spec;
  private final Map<PlayerId, Seat> seats = new LinkedHashMap<>();
  private final Set<String> barred = new LinkedHashSet<>();
  private final Map<String, Reservation> reservations = new LinkedHashMap<>();
  private final DisplayNames names = new DisplayNames();
  private boolean reservationsChanged;
  private int nextPlayer;

  Roster(RoomSpec<?, ?> spec) {
    this.spec = spec;
  }

  void restore(RoomImage image, GameState state) {
    nextPlayer = image.nextPlayer();
    image.barred().forEach(this::bar);
    image.reservations().forEach(kept -> reservations.put(kept.user(), kept));
    for (SeatImage stored : image.seats()) {
      Player player = state.player(new PlayerId(stored.player()));
      if (player == null) {
        throw new MalformedData("Seat " + stored.player() + " has no player in the state");
      }
      var entrant =
          new Entrant(
              player.name(),
              stored.credential(),
              stored.user(),
              stored.device(),
              stored.team(),
              false,
              true);
      Seat seat = add(player.id(), player.name(), entrant, player.bot());
      seat.taken = true;
      seat.awaySinceTick =
          player.away() && stored.awaySinceTick() > 0 ? stored.awaySinceTick() : state.tick();
      seat.handledThrough = stored.handledThrough();
      stored.refusals().forEach(seat::rememberRefusal);
      for (byte[] message : stored.messages()) {
        var codec = Declared.codec(spec.hosted().game().privateMessageCodec());
        seat.rememberMessage(codec.fromBytes(message).getClass(), message);
      }
    }
    for (Seat seat : seats.values()) {
      if (seat.credential.startsWith(COMPANION_OF)) {
        Seat holder =
            seats.get(
                new PlayerId(Integer.parseInt(seat.credential.substring(COMPANION_OF.length()))));
        if (holder != null) {
          attach(seat, holder);
        }
      }
    }
  }

  Collection<Seat> seats() {
    return seats.values();
  }

  @Nullable Seat seat(PlayerId id) {
    return seats.get(id);
  }

  /**
   * Returns the seat that {@code entrant} gets back: its client's own, its account's, or one that
   * its browser has left. A client that resumes has numbered inputs under way, so only its own will
   * do.
   */
  @Nullable Seat seatOf(Entrant entrant) {
    Seat personal = null;
    for (Seat seat : seats.values()) {
      if (seat.bot || seat.leaving || seat.isCompanion()) {
        continue;
      }
      if (entrant.owns(seat.credential, seat.user)) {
        return seat;
      }
      if (entrant.isPersonOf(seat.user, seat.device)
          && (seat.user != null || seat.isAway())
          && (personal == null || seat.awaySinceTick < personal.awaySinceTick)) {
        personal = seat;
      }
    }
    return entrant.resuming() ? null : personal;
  }

  @Override
  public int freeSeats() {
    int free = spec.hosted().game().maxPlayers() - reservations.size();
    for (Seat seat : seats.values()) {
      free -= seat.leaving ? 0 : 1;
    }
    return Math.max(0, free);
  }

  /** Returns why {@code entrant} gets no new seat, or null if there is one. */
  @Nullable Closed refusal(Entrant entrant, boolean locked) {
    boolean reserved = !entrant.resuming() && reservations.containsKey(entrant.user());
    if (reserved) {
      return null;
    }
    if (barred.contains(identity(entrant.user(), entrant.credential()))
        || barred.contains("device " + entrant.device())) {
      return Reasons.KICKED;
    }
    if (entrant.resuming()) {
      return entrant.user() != null && hasPlaceFor(entrant.user())
          ? Reasons.REPLACED
          : new Closed(CloseReason.SEAT_EXPIRED, "Your seat is no longer held.");
    }
    if (locked) {
      return new Closed(CloseReason.FULL, "The match has started without you.");
    }
    return freeSeats() > 0 ? null : new Closed(CloseReason.FULL, Reasons.NO_FREE_SEAT);
  }

  @Override
  public int teamOf(PlayerId player) {
    Seat seat = seats.get(player);
    return seat == null ? 0 : seat.team;
  }

  @Override
  public boolean hasPlaceFor(String user) {
    for (Seat seat : seats.values()) {
      if (user.equals(seat.user) && !seat.leaving) {
        return true;
      }
    }
    return reservations.containsKey(user);
  }

  @Override
  public String freeName(String wanted, PlayerId player) {
    return names.freeName(wanted, player);
  }

  void reserve(Reservation reservation) {
    reservations.put(reservation.user(), reservation);
    reservationsChanged = true;
  }

  List<Reservation> reservations() {
    return List.copyOf(reservations.values());
  }

  /** Returns all the reservations if they have changed since the last call. */
  @Nullable List<Reservation> takeChangedReservations() {
    boolean changed = reservationsChanged;
    reservationsChanged = false;
    return changed ? reservations() : null;
  }

  /** Gives a person a new seat: the one that was reserved, if one was. */
  Seat seatNewcomer(Entrant entrant) {
    Reservation kept = reservations.remove(entrant.user());
    reservationsChanged |= kept != null;
    var id = new PlayerId(nextPlayer);
    return add(
        id,
        freeName(entrant.name(), id),
        kept == null ? entrant : entrant.inTeam(kept.team()),
        /* bot= */ false);
  }

  /** Seats another local player of {@code holder}'s client. */
  Seat seatCompanion(PlayerId id, String name, Seat holder) {
    var entrant = new Entrant(name, COMPANION_OF + holder.id.value(), null, false, false);
    Seat seat = add(id, name, entrant.inTeam(holder.team), /* bot= */ false);
    attach(seat, holder);
    return seat;
  }

  private static void attach(Seat companion, Seat holder) {
    companion.holder = holder;
    holder.companions.add(companion);
  }

  @Override
  public PlayerId holderOf(PlayerId player) {
    Seat seat = seats.get(player);
    return seat == null ? player : seat.holder.id;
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

  Seat add(PlayerId id, String name, Entrant entrant, boolean bot) {
    names.take(name);
    var seat = new Seat(id, name, entrant, bot, spec);
    seats.put(id, seat);
    nextPlayer = Math.max(nextPlayer, id.value() + 1);
    return seat;
  }

  void remove(Seat seat) {
    seats.remove(seat.id);
    seat.holder.companions.remove(seat);
    names.release(seat.name);
  }

  /** Keeps the seat's player from getting another, and returns what they are known by. */
  List<String> bar(Seat seat) {
    String identity = identity(seat.user, seat.credential);
    List<String> identities =
        seat.device.isEmpty() ? List.of(identity) : List.of(identity, "device " + seat.device);
    identities.forEach(this::bar);
    return identities;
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
      if (!seat.bot && !seat.leaving && !seat.isCompanion()) {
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
    // With nobody to hand over to, the room can rest.
    boolean anyoneIsHere = false;
    for (Seat seat : seats.values()) {
      anyoneIsHere |= !seat.isAway();
    }
    for (Seat seat : seats.values()) {
      if (seat.isAway() && !seat.leaving) {
        int handOverTick = anyoneIsHere ? handOverTick(seat) : tick;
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
      seat.leaving |= seat.holder.leaving || (seat.isAway() && tick >= expiryTick(seat));
      if (seat.leaving) {
        if (player != null) {
          events.add(new RoomEvent.Left(seat.id));
        }
        continue;
      }
      if (player == null) {
        events.add(new RoomEvent.Joined(seat.id, seat.name, seat.bot));
        if (seat.team > 0) {
          events.add(new RoomEvent.TeamAssigned(seat.id, seat.team));
        }
      }
      if (seat.isAway() != (player != null && player.away())) {
        events.add(seat.isAway() ? new RoomEvent.Away(seat.id) : new RoomEvent.Back(seat.id));
      }
    }
    for (Seat seat : List.copyOf(seats.values())) {
      if (seat.leaving && !known.containsKey(seat.id)) {
        remove(seat);
      }
    }
    return events;
  }

  private int handOverTick(Seat seat) {
    return spec.tickAfter(seat.holder.awaySinceTick, HOST_ABSENCE_MILLIS);
  }

  private int expiryTick(Seat seat) {
    long graceMillis = spec.hosted().graceMillis(spec.settings());
    return spec.tickAfter(
        seat.holder.awaySinceTick,
        seat.holder.taken ? graceMillis : Math.min(graceMillis, UNTAKEN_SEAT_MILLIS));
  }
}
