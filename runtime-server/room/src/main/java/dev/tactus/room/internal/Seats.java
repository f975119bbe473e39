package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.RoomSummary;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.RoomImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a room, and what they have sent. It gives each tick its {@link Agenda}, and changes
 * what is stored of a seat only as a sealed tick says.
 */
final class Seats<S extends GameState, I> {

  final Roster roster;

  private final RoomSpec<S, I> spec;
  private final Queue<Outgoing> outgoing;

  private final Submissions submissions;
  private final Inbox inbox;
  private final Bots<S, I> bots;
  private final Map<Connection, Visitor> visitors = new LinkedHashMap<>();
  private final Consumer<Visitor> onDeparture;
  private final List<Agenda.Ordered> orders = new ArrayList<>(0);
  private Attendance attendance;
  private Phase phase;
  private int spectators;

  /** The next tick in which the roster must be compared with the state's players. */
  private int reviewTick;

  private boolean reviewed;

  /** Since when there has been no player and no spectator, or 0. */
  private int emptySinceTick;

  Seats(
      RoomSpec<S, I> spec,
      Random random,
      S state,
      @Nullable RoomImage image,
      Consumer<Visitor> onDeparture,
      Queue<Outgoing> outgoing) {
    this.spec = spec;
    this.onDeparture = onDeparture;
    this.outgoing = outgoing;
    roster = new Roster(spec);
    submissions = new Submissions(spec.hosted().game());
    inbox = new Inbox(submissions, outgoing);
    bots = new Bots<>(spec.hosted(), random, submissions, outgoing);
    if (image != null) {
      roster.restore(image, state);
      bots.startAfresh(roster.seats());
      emptySinceTick = image.emptySinceTick();
    }
    phase = state.phase();
    attendance = roster.absences.attendance(state.tick());
    reviewTick = image == null ? Header.NEVER : 0;
    watchIdleness(state.tick() + 1);
  }

  List<Visitor> visitors() {
    return List.copyOf(visitors.values());
  }

  List<Visitor> unwelcomed() {
    List<Visitor> waiting = new ArrayList<>(visitors.values());
    waiting.removeIf(visitor -> visitor.welcomed);
    return waiting;
  }

  @Nullable Visitor visitorOn(Connection connection) {
    return visitors.get(connection);
  }

  @Nullable Seat seatOf(Entrant entrant) {
    return entrant.spectator() ? null : roster.seatOf(entrant);
  }

  boolean hasPeople() {
    return roster.host(0) != null;
  }

  boolean hasOrders() {
    return !orders.isEmpty();
  }

  boolean isDeserted(int tick) {
    return tick >= idleTick();
  }

  boolean isEmpty() {
    return visitors.isEmpty();
  }

  int emptySinceTick() {
    return emptySinceTick;
  }

  /** Returns the first tick after {@code tick} in which a seat or the room itself expires. */
  int nextExpiryTick(int tick) {
    return Math.min(roster.absences.nextAbsenceTick(tick), idleTick());
  }

  private int idleTick() {
    return emptySinceTick == 0
        ? Header.NEVER
        : spec.tickAfter(emptySinceTick, spec.hosted().idleMillis(spec.settings()));
  }

  private boolean isLocked() {
    return spec.hosted().locksAtStart() && phase != Phase.WAITING;
  }

  Attendance attendance() {
    return attendance;
  }

  RoomSummary summary(S state, boolean stalled) {
    List<RoomSummary.Seated> players = new ArrayList<>();
    for (Player player : state.players()) {
      Seat seat = roster.seat(player.id());
      Visitor visitor = seat == null ? null : seat.holder.visitor;
      players.add(
          new RoomSummary.Seated(
              player, visitor != null, visitor == null ? 0 : visitor.roundTripMillis));
    }
    return new RoomSummary(
        state.phase(), state.tick(), stalled, players, roster.freeSeats(), isLocked(), spectators);
  }

  /** Returns why {@code entrant} gets neither a seat nor a place to watch, or null. */
  @Nullable Closed refusal(Entrant entrant) {
    if (entrant.spectator()) {
      return spectators < spec.settings().maxSpectators()
          ? null
          : new Closed(CloseReason.FULL, "The room has all the spectators that it can take.");
    }
    return roster.seatOf(entrant) == null ? roster.refusal(entrant, isLocked()) : null;
  }

  Visitor admit(Connection connection, Entrant entrant, int openTick) {
    Seat seat = seatOf(entrant);
    if (seat == null && !entrant.spectator()) {
      seat = roster.seatNewcomer(entrant);
    } else if (seat != null) {
      if (seat.visitor != null) {
        dismiss(seat.visitor, Reasons.REPLACED, openTick);
      }
      bots.forget(seat);
      seat.companions.forEach(bots::forget);
      seat.unsaved |= !seat.credential.equals(entrant.credential());
      seat.credential = entrant.credential();
      seat.device = entrant.device();
    }
    var visitor = new Visitor(connection, entrant, seat);
    visitors.put(connection, visitor);
    if (seat != null) {
      seat.visitor = visitor;
    }
    noteComingOrGoing(visitor, 1, openTick);
    return visitor;
  }

  void dismiss(Visitor visitor, Closed why, int openTick) {
    disconnect(visitor.connection, openTick);
    outgoing.add(new Outgoing.End(visitor.connection, why));
  }

  /** Ends a connection that has not been let in. A client with a seat is told that it keeps it. */
  void turnAway(Connection connection, @Nullable Seat seat, Closed why) {
    if (seat != null && seat.isTaken() && why.reason().isTemporary()) {
      byte[] kept = new ServerMessage.KeepWaiting(why.detail()).toBytes();
      outgoing.add(new Outgoing.Send(List.of(connection), Parts.packets(kept)));
    }
    outgoing.add(new Outgoing.End(connection, why));
  }

  /** Lets go of a client without telling it. Its seat is held. */
  void disconnect(Connection connection, int openTick) {
    Visitor visitor = visitors.remove(connection);
    if (visitor == null) {
      return;
    }
    onDeparture.accept(visitor);
    if (visitor.seat != null) {
      submissions.discard(visitor.seat);
      visitor.seat.taken |= visitor.welcomed;
      visitor.seat.visitor = null;
      visitor.seat.awaySinceTick = openTick;
      visitor.seat.unsaved = true;
    }
    noteComingOrGoing(visitor, -1, openTick);
  }

  private void noteComingOrGoing(Visitor visitor, int count, int openTick) {
    if (visitor.seat == null) {
      spectators += count;
    } else {
      reviewTick = 0;
    }
    watchIdleness(openTick);
    outgoing.add(Outgoing.Report.CHANGED);
  }

  private void watchIdleness(int tick) {
    boolean empty = visitors.isEmpty() && !hasPeople();
    emptySinceTick = !empty ? 0 : emptySinceTick == 0 ? tick : emptySinceTick;
  }

  /**
   * Takes a client's message, and gives {@code others} one that is for another part of the room.
   */
  void receive(
      Visitor from, byte[] bytes, RoomClock clock, long nowNanos, Consumer<ClientMessage> others) {
    Closed why = inbox.receive(from, bytes, clock, nowNanos, others);
    if (why != null) {
      if (from.seat != null && why.reason() == CloseReason.LEFT) {
        from.seat.leaving = true;
      }
      dismiss(from, why, clock.openTick());
    }
  }

  void order(Order order, Order.Receipt receipt) {
    orders.add(new Agenda.Ordered(order, receipt));
  }

  /** Returns the first tick that has anything due, which may have passed. */
  int nextTick() {
    boolean busy =
        !submissions.isEmpty() || hasOrders() || (phase == Phase.RUNNING && bots.exist());
    return busy ? 0 : Math.min(reviewTick, idleTick());
  }

  /**
   * Takes what is due in {@code tick}.
   *
   * @param ordersOnly whether the players are still on their way back, and so not yet absent
   */
  Agenda agenda(
      int tick, List<Player> players, boolean ordersOnly, boolean mustSend, long nowNanos) {
    reviewed = tick >= reviewTick && !ordersOnly;
    List<RoomEvent> presence = reviewed ? roster.changesTo(players, tick) : List.of();
    reviewTick = reviewed ? roster.absences.nextAbsenceTick(tick) : reviewTick;
    List<Agenda.Submission> due = ordersOnly ? List.of() : submissions.takeDue(tick, nowNanos);
    return new Agenda(tick, presence, List.copyOf(orders), due, roster, mustSend);
  }

  /** Brings the seats up to date with a tick, and lets the bots look at its {@code state}. */
  SeatChanges apply(SealedTick<I> tick, S state) {
    orders.clear();
    boolean hadBots = bots.exist();
    var changes = new SeatChanges(tick, roster, bots, reviewed);
    changes.dismissals.forEach(end -> disconnect(end.connection(), tick.tick() + 1));
    boolean rosterChanged =
        removeThoseWhoLeft(tick)
            || reviewed
            || !changes.images.isEmpty()
            || changes.reservations != null;
    if (reviewed || tick.restarts()) {
      bots.standIn(roster.seats());
    }
    if (rosterChanged) {
      Attendance now = roster.absences.attendance(tick.tick());
      changes.attendance = now.equals(attendance) ? null : now;
      attendance = now;
      watchIdleness(tick.tick());
    }
    if (rosterChanged || phase != state.phase()) {
      outgoing.add(Outgoing.Report.CHANGED);
    }
    phase = state.phase();
    if (phase == Phase.RUNNING) {
      bots.act(state);
    }
    if ((hadBots || rosterChanged) && roster.absences.isAnyoneLeaving()) {
      reviewTick = 0;
    }
    return changes;
  }

  private boolean removeThoseWhoLeft(SealedTick<I> tick) {
    boolean anyone = false;
    for (TickEvent<I> event : tick.frame().events()) {
      if (event instanceof TickEvent.FromServer<I> issued
          && issued.event() instanceof RoomEvent.Left left) {
        Seat seat = Objects.requireNonNull(roster.seat(left.player()));
        submissions.discard(seat);
        bots.forget(seat);
        roster.remove(seat);
        anyone = true;
      }
    }
    return anyone;
  }

  void close(Closed why) {
    for (Visitor visitor : visitors()) {
      dismiss(visitor, why, 0);
    }
    orders.forEach(order -> outgoing.add(new Outgoing.Settle(order.receipt(), Closed.ROOM_GONE)));
    orders.clear();
  }
}
