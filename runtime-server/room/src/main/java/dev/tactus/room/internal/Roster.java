package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.Reservation;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who holds a seat, and who may get one. */
final class Roster implements Agenda.SeatFacts {

  /** A companion is stored with this and its holder's number in place of a credential. */
  private static final String COMPANION_OF = "companion of ";

  final Bans bans = new Bans();
  final Absences absences;

  private final RoomSpec<?, ?> spec;
  private final Map<PlayerId, Seat> seats = new LinkedHashMap<>();

  private final Map<String, Reservation> reservations = new LinkedHashMap<>();
  private final DisplayNames names = new DisplayNames();
  private boolean reservationsChanged;
  private int nextPlayer;

  Roster(RoomSpec<?, ?> spec) {
    this.spec = spec;
    absences = new Absences(spec, seats.values());
  }

  void restore(RoomImage image, GameState state) {
    nextPlayer = image.nextPlayer();
    bans.addAll(image.barred());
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
    if (bans.covers(entrant)) {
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

  /** Returns what is stored of the seats that {@code state} knows. */
  List<SeatImage> images(GameState state) {
    List<SeatImage> images = new ArrayList<>();
    for (Player player : state.players()) {
      Seat seat = seats.get(player.id());
      if (seat != null) {
        images.add(seat.image());
      }
    }
    return images;
  }

  @Override
  public @Nullable PlayerId host(int tick) {
    return absences.host(tick);
  }

  /** Returns the events that bring {@code players} up to date in {@code tick}. */
  List<RoomEvent> changesTo(List<Player> players, int tick) {
    Map<PlayerId, Player> known = new HashMap<>();
    players.forEach(player -> known.put(player.id(), player));
    List<RoomEvent> events = new ArrayList<>();
    for (Seat seat : seats.values()) {
      Player player = known.get(seat.id);
      seat.leaving |= seat.holder.leaving || (seat.isAway() && tick >= absences.expiryTick(seat));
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
}
