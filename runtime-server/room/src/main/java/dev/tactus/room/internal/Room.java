package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.RoomSummary;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.SeatImage;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One room, with no I/O, no thread and no clock. It passes each tick along its three parts, none of
 * which knows of it: {@link Seats} says what is due, {@link Match} seals it, and {@link Output}
 * stores it and only then confirms it. What the room wants done comes out of {@link #poll}.
 */
public final class Room<S extends GameState, I> {

  private enum Stage {
    OPEN,
    /** It takes nothing new, and has one last tick to seal. */
    ENDING,
    /** It waits for its last snapshot to be stored. */
    SAVING,
    /** It may confirm nothing more, and has yet to tell everyone. */
    ABANDONED,
    STOPPED
  }

  private final RoomSpec<S, I> spec;
  private final Queue<Outgoing> outgoing = new ArrayDeque<>(4);
  private final Match<S, I> match;
  private final Seats<S, I> seats;
  private final Output output;
  private final Audience audience;
  private final RoomClock clock;
  private final DesyncInspector inspector;
  private final Chat chat;
  private final StateEncoder<S> encoder;
  private long nowNanos;

  private Stage stage = Stage.OPEN;
  private Closed ending = Closed.ROOM_GONE;
  private @Nullable Throwable failure;

  /**
   * Opens a room at {@code image}, or a new one if that is null.
   *
   * @param sleptMillis how long it was left out of memory on purpose, or -1 after a crash or a
   *     restart
   */
  public Room(
      RoomSpec<S, I> spec,
      RoomServices services,
      @Nullable RoomImage image,
      long nextSequence,
      long sleptMillis,
      long nowNanos) {
    this.spec = spec;
    this.nowNanos = nowNanos;
    match = new Match<>(spec, services, image);
    audience = new Audience(spec, services.roomId(), state().tick(), outgoing);
    output = new Output(spec, services.slowStore(), audience, nextSequence, outgoing);
    inspector = new DesyncInspector(spec.name(), outgoing);
    Consumer<Visitor> onDeparture =
        ((Consumer<Visitor>) audience::forget).andThen(inspector::forget);
    seats = new Seats<>(spec, services.random(), state(), image, onDeparture, outgoing);
    clock = new RoomClock(spec.hosted().game().ticksPerSecond(), state().tick() + 1, nowNanos);
    chat = new Chat(spec, outgoing);
    encoder = new StateEncoder<>(spec, match, seats, outgoing);
    int tick = state().tick();
    if (sleptMillis >= 0) {
      int deadline = Math.min(match.wakeTick(), seats.nextExpiryTick(tick));
      clock.jumpTo(Math.min(deadline, spec.tickAfter(tick, sleptMillis)), nowNanos);
    } else if (seats.hasPeople()) {
      clock.holdForPlayers(nowNanos);
    }
    if (image == null || image.match() == null) {
      noteNewMatch();
    }
    if (state().phase() == Phase.FINISHED) {
      // It may have finished in the quiet ticks that recovery ran.
      output.note(match.report(seats.facts(), MatchResult.Ending.FINISHED));
    } else if (match.wasCutShort()) {
      // Its result is out, and a crash kept it from closing.
      end(new Closed(CloseReason.ROOM_CLOSED, "The room was closed."));
    }
    output.save(image().toBytes(), tick, nowNanos);
  }

  private void noteNewMatch() {
    String id = match.image().id();
    output.note(List.of(new Note.Began(id, state().tick())));
    for (SeatImage seat : seats.images(state())) {
      output.note(seat.user() == null ? List.of() : List.of(new Note.Seated(id, seat.user())));
    }
  }

  /** Returns how long the room could be out of memory and miss nothing. */
  public long restNanos() {
    boolean resting =
        isOpen()
            && clock.isRunning()
            && seats.isEmpty()
            && !encoder.isBusy()
            && output.isAllStored();
    if (!resting) {
      return 0;
    }
    long deadlineNanos = clock.deadlineNanos(nextTick());
    return deadlineNanos == RoomDriver.NO_DEADLINE
        ? deadlineNanos
        : Math.max(0, deadlineNanos - nowNanos);
  }

  public @Nullable Outgoing poll() {
    return outgoing.poll();
  }

  public S state() {
    return match.state();
  }

  public RoomImage image() {
    return encoder.image();
  }

  public long recentFrameBytes() {
    return match.recentFrameBytes();
  }

  public RoomSummary summary() {
    return seats.summary(state(), clock.isStalled());
  }

  public boolean isOpen() {
    return stage == Stage.OPEN;
  }

  public boolean has(Connection connection) {
    return seats.visitorOn(connection) != null;
  }

  public boolean holdsSeatFor(Entrant entrant) {
    return seats.seatOf(entrant) != null;
  }

  /** Begins a turn. In {@code lostNanos} of the time since the last one, nobody could play. */
  public void passTime(long nowNanos, long lostNanos) {
    this.nowNanos = nowNanos;
    if (isOpen() && lostNanos > 0 && clock.excuse(lostNanos)) {
      announceClock();
    }
    if (clock.isRunning() && clock.lateNanos(clock.openTick(), nowNanos) >= 0) {
      clock.skipIdleTicks(nextTick(), nowNanos);
    }
  }

  public void join(Connection connection, Entrant entrant) {
    if (!isOpen() || nowNanos >= output.outageNanos()) {
      turnAway(connection, seats.seatOf(entrant), isOpen() ? Closed.STORE_AWAY : ending);
      return;
    }
    Closed refusal = seats.refusal(entrant);
    if (refusal != null) {
      // It may follow from a tick that is not stored yet.
      output.whenStored(new Outgoing.End(connection, refusal), nowNanos);
      return;
    }
    Visitor visitor = seats.admit(connection, entrant, clock.openTick());
    audience.expect(visitor);
    if (clock.isHeld() && visitor.seat != null) {
      clock.endHoldSoon(seats.isEveryoneBack(state()), nowNanos);
    }
    if (clock.isStalled() || (clock.isHeld() && visitor.seat == null)) {
      outgoing.add(Outgoing.Send.of(visitor, clock.status()));
    }
  }

  public void receive(Connection connection, byte[] bytes) {
    Visitor from = seats.visitorOn(connection);
    if (from != null && isOpen()) {
      seats.receive(from, bytes, clock, nowNanos, message -> route(from, message));
    }
  }

  private void route(Visitor from, ClientMessage message) {
    if (message instanceof ClientMessage.Desync claim && audience.expect(from)) {
      inspector.claim(from, claim, nowNanos);
    } else if (message instanceof ClientMessage.Evidence evidence) {
      inspector.evidence(from, evidence.part());
    } else if (message instanceof ClientMessage.Say say && from.welcomed) {
      chat.say(from, say.text(), seats.visitors(), nowNanos);
    }
    inspect();
  }

  public void closed(Connection connection) {
    seats.disconnect(connection, clock.openTick());
  }

  public void order(Order order, Order.Receipt receipt) {
    if (!isOpen()) {
      outgoing.add(new Outgoing.Settle(receipt, Closed.ROOM_GONE));
    } else if (order instanceof Order.Stop stop) {
      end(stop.why());
      output.onStop(receipt);
      advance();
    } else {
      seats.order(order, receipt);
    }
  }

  public void stored(RoomWrite write) {
    if (hasStopped()) {
      return;
    }
    output.stored(write, nowNanos);
    if (stage == Stage.SAVING && output.isAllStored() && output.snapshotNanos() > nowNanos) {
      finish(true);
    } else if (clock.isStalled() && output.isAllStored()) {
      clock.endStall(nowNanos);
      announceClock();
    }
  }

  public void saveAgain() {
    output.askForSnapshot();
  }

  public long deadlineNanos() {
    if (!outgoing.isEmpty() || stage == Stage.ABANDONED) {
      return nowNanos;
    }
    if (hasStopped() || encoder.isBusy()) {
      return RoomDriver.NO_DEADLINE;
    }
    long snapshotNanos = Math.max(nowNanos, output.snapshotNanos());
    if (!isOpen()) {
      return stage == Stage.SAVING ? snapshotNanos : nowNanos;
    }
    if (hasWorkWhileHeld()) {
      return nowNanos;
    }
    return Math.min(clock.deadlineNanos(nextTick()), Math.min(storeDeadlineNanos(), snapshotNanos));
  }

  /** Does what has fallen due, which is at most one tick. */
  public void advance() {
    if (stage == Stage.ABANDONED) {
      finish(false);
    }
    if (hasStopped() || encoder.isBusy()) {
      return;
    }
    boolean sent = false;
    if (isOpen()) {
      pauseOrResume();
      sent = sealIfDue();
    } else if (stage == Stage.ENDING) {
      // One last tick, so that what players and server code have sent is not lost.
      if (failure == null && !match.wasCutShort() && (clock.isRunning() || seats.hasOrders())) {
        seal(0);
      }
      if (isClosingForGood()) {
        output.note(
            match.report(
                seats.facts(),
                seats.isDeserted(state().tick())
                    ? MatchResult.Ending.ABANDONED
                    : MatchResult.Ending.CLOSED));
      }
      stage = Stage.SAVING;
      output.askForLastSnapshot();
    }
    capture(isOpen() && (sent || clock.isHeld()) ? audience.arrivals(clock.isHeld()) : List.of());
  }

  /**
   * Stops at once. What is not stored yet is never confirmed.
   *
   * @param cause what was thrown, if that is the reason
   */
  public void abandon(Closed why, @Nullable Throwable cause) {
    if (!hasStopped()) {
      ending = why;
      failure = cause == null ? failure : cause;
      // Set first: short of memory, the rest may take several turns.
      stage = Stage.ABANDONED;
      finish(false);
    }
  }

  private long storeDeadlineNanos() {
    if (!clock.isStalled()) {
      return output.stallNanos();
    }
    return seats.unwelcomed().isEmpty() ? RoomDriver.NO_DEADLINE : output.outageNanos();
  }

  private boolean hasStopped() {
    return stage == Stage.ABANDONED || stage == Stage.STOPPED;
  }

  private boolean isClosingForGood() {
    return !isOpen() && !ending.reason().isTemporary();
  }

  private void end(Closed why) {
    if (!isClosingForGood()) {
      ending = why;
      stage = Stage.ENDING;
    }
  }

  /** Neither server code nor a spectator waits for the players to return. */
  private boolean hasWorkWhileHeld() {
    return clock.isHeld()
        && !clock.isStalled()
        && (seats.hasOrders() || !audience.arrivals(true).isEmpty());
  }

  private int nextTick() {
    int next = Math.min(match.nextTick(), Math.min(seats.nextTick(), audience.nextWelcomeTick()));
    return Math.max(clock.openTick(), next);
  }

  private void pauseOrResume() {
    if (!clock.isStalled() && nowNanos >= output.stallNanos()) {
      clock.stall();
      output.flush(nowNanos);
      announceClock();
    }
    if (nowNanos >= output.outageNanos()) {
      for (Visitor visitor : seats.unwelcomed()) {
        seats.disconnect(visitor.connection, clock.openTick());
        turnAway(visitor.connection, visitor.seat, Closed.STORE_AWAY);
      }
    }
    if (clock.endHoldIfDue(nowNanos) || clock.skipIfFarBehind(nextTick(), nowNanos)) {
      announceClock();
    }
  }

  /** Returns whether a tick was sealed and its frame sent. */
  private boolean sealIfDue() {
    int next = nextTick();
    if (clock.isRunning() && clock.lateNanos(next, nowNanos) >= 0) {
      clock.skipIdleTicks(next, nowNanos);
      return seal(clock.lateNanos(next, nowNanos));
    }
    return seats.hasOrders() && hasWorkWhileHeld() && seal(0);
  }

  private boolean seal(long lateNanos) {
    int tick = clock.takeTick();
    boolean mustSend = clock.isHeld() || audience.nextWelcomeTick() <= tick;
    Agenda agenda = seats.agenda(tick, state().players(), clock.isHeld(), mustSend, nowNanos);
    SealedTick<I> sealed;
    try {
      sealed = match.seal(agenda);
    } catch (RulesFailure thrown) {
      failure = thrown.getCause();
      output.keepEvidence(thrown.encodedFrame);
      end(new Closed(CloseReason.TRY_AGAIN, "The game failed at tick " + tick + "."));
      return false;
    }
    output.commit(sealed, seats.apply(sealed, state()), clock, nowNanos);
    for (SealedTick.Rejection<I> rejection : sealed.rejections()) {
      if (!rejection.problem().isEmpty()) {
        outgoing.add(Outgoing.Report.problem(rejection.problem(), rejection.cause()));
      }
    }
    outgoing.add(new Outgoing.Report(host -> host.sealed(sealed, lateNanos)));
    if (clock.isHeld() && !seats.hasPeople()) {
      clock.endHoldSoon(/* everyoneIsBack= */ true, nowNanos);
    }
    if (seats.isDeserted(tick)) {
      end(new Closed(CloseReason.ROOM_CLOSED, "The room was empty for too long."));
    } else if (tick >= RoomClock.LAST_TICK) {
      end(new Closed(CloseReason.LIMIT, "The room has run for all the ticks that it can count."));
    }
    return sealed.isSent();
  }

  /** Encodes the state, if the store or any of {@code arrivals} needs it. */
  private void capture(List<Visitor> arrivals) {
    boolean forStore = output.snapshotNanos() <= nowNanos;
    if (forStore || !arrivals.isEmpty()) {
      encoder.encode(forStore, !arrivals.isEmpty(), encoded -> captured(encoded, arrivals));
    }
  }

  private void captured(StateEncoder.Encoded encoded, List<Visitor> arrivals) {
    if (hasStopped()) {
      return;
    }
    int bytes = encoded.stateBytes();
    if (encoded.image() != null) {
      output.save(encoded.image(), state().tick(), nowNanos);
    }
    if (!encoded.packets().isEmpty()) {
      output.welcome(arrivals, encoded.packets(), bytes, seats.attendance(), nowNanos);
    } else if (!arrivals.isEmpty()) {
      int limit = spec.settings().maxStateBytes();
      String detail = "The state has " + bytes + " bytes, and maxStateBytes is " + limit + ".";
      arrivals.forEach(
          visitor ->
              seats.dismiss(visitor, new Closed(CloseReason.LIMIT, detail), clock.openTick()));
    }
    inspect();
  }

  private void inspect() {
    if (!encoder.isBusy()) {
      inspector.conclude(match);
    }
  }

  private void announceClock() {
    ServerMessage status = clock.status();
    seats.visitors().forEach(visitor -> outgoing.add(Outgoing.Send.of(visitor, status)));
    outgoing.add(Outgoing.Report.CHANGED);
  }

  private void turnAway(Connection connection, @Nullable Seat seat, Closed why) {
    if (seat != null && seat.isTaken() && why.reason().isTemporary()) {
      byte[] kept = new ServerMessage.KeepWaiting(why.detail()).toBytes();
      outgoing.add(new Outgoing.Send(List.of(connection), Parts.packets(kept)));
    }
    outgoing.add(new Outgoing.End(connection, why));
  }

  private void finish(boolean saved) {
    output.close(ending, saved);
    seats.close(ending);
    outgoing.add(new Outgoing.Report(host -> host.stopped(ending, failure)));
    stage = Stage.STOPPED;
  }
}
