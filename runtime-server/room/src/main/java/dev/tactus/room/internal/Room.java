package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.room.MatchResult.Ending;
import dev.tactus.room.internal.Shutdown.Stage;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.RoomSummary;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One room, with no I/O, no thread and no clock. It passes each tick along its three parts, none of
 * which knows of it: {@link Seats} says what is due, {@link LiveMatch} seals it, and {@link Output}
 * stores it and only then confirms it. What the room wants done comes out of {@link #poll}.
 */
public final class Room<S extends GameState, I> {

  private final Queue<Outgoing> outgoing = new ArrayDeque<>(4);
  private final LiveMatch<S, I> match;
  private final Seats<S, I> seats;
  private final Output output;
  private final Audience audience;
  private final RoomClock clock;
  private final DesyncInspector inspector;
  private final Chat chat;
  private final StateEncoder<S> encoder;
  private final Pauses pauses;
  private final Shutdown shutdown = new Shutdown();
  private long nowNanos;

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

    this.nowNanos = nowNanos;
    match = new LiveMatch<>(spec, services, image);
    audience = new Audience(spec, services.roomId(), state().tick(), outgoing);
    output = new Output(spec, services.slowStore(), audience, nextSequence, outgoing);
    inspector = new DesyncInspector(spec.name(), outgoing);
    Consumer<Visitor> onDeparture =
        ((Consumer<Visitor>) audience::forget).andThen(inspector::forget);
    seats = new Seats<>(spec, services.random(), state(), image, onDeparture, outgoing);
    clock =
        new RoomClock(
            spec.hosted().game().ticksPerSecond(),
            services.tickPhase(),
            state().tick() + 1,
            nowNanos);
    pauses = new Pauses(clock, seats, output, outgoing);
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
      output.note(match.beginning(seats.roster));
    }
    if (state().phase() == Phase.FINISHED) {
      // It may have finished in the quiet ticks that recovery ran.
      output.note(match.report(seats.roster, Ending.FINISHED));
    } else if (match.wasCutShort()) {
      // Its result is out, and a crash kept it from closing.
      shutdown.begin(new Closed(CloseReason.ROOM_CLOSED, "The room was closed."));
    }
    output.save(image().toBytes(), tick, nowNanos);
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
    return shutdown.stage == Stage.OPEN;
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
    if (isOpen()) {
      pauses.excuse(lostNanos);
    }
    if (clock.isRunning() && clock.lateNanos(clock.openTick(), nowNanos) >= 0) {
      clock.skipIdleTicks(nextTick(), nowNanos);
    }
  }

  public void join(Connection connection, Entrant entrant) {
    if (!isOpen() || nowNanos >= output.outageNanos()) {
      seats.turnAway(
          connection, seats.seatOf(entrant), isOpen() ? Closed.STORE_AWAY : shutdown.why);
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
    pauses.arrived(visitor, state(), nowNanos);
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
      shutdown.begin(stop.why());
      output.onStop(receipt);
      advance();
    } else {
      seats.order(order, receipt);
    }
  }

  public void stored(RoomWrite write) {
    if (shutdown.isOver()) {
      return;
    }
    output.stored(write, nowNanos);
    if (shutdown.stage == Stage.SAVING
        && output.isAllStored()
        && output.snapshotNanos() > nowNanos) {
      finish(true);
    } else {
      pauses.stored(nowNanos);
    }
  }

  public void saveAgain() {
    output.askForSnapshot();
  }

  public long deadlineNanos() {
    if (!outgoing.isEmpty() || shutdown.stage == Stage.ABANDONED) {
      return nowNanos;
    }
    if (shutdown.isOver() || encoder.isBusy()) {
      return RoomDriver.NO_DEADLINE;
    }
    long snapshotNanos = Math.max(nowNanos, output.snapshotNanos());
    if (!isOpen()) {
      return shutdown.stage == Stage.SAVING ? snapshotNanos : nowNanos;
    }
    if (hasWorkWhileHeld()) {
      return nowNanos;
    }
    return Math.min(
        clock.deadlineNanos(nextTick()), Math.min(pauses.deadlineNanos(), snapshotNanos));
  }

  /** Does what has fallen due, which is at most one tick. */
  public void advance() {
    if (shutdown.stage == Stage.ABANDONED) {
      finish(false);
    }
    if (shutdown.isOver() || encoder.isBusy()) {
      return;
    }
    boolean sent = false;
    if (isOpen()) {
      pauses.advance(this::nextTick, nowNanos);
      sent = sealIfDue();
    } else if (shutdown.stage == Stage.ENDING) {
      windUp();
    }
    capture(isOpen() && (sent || clock.isHeld()) ? audience.arrivals(clock.isHeld()) : List.of());
  }

  /**
   * Stops at once. What is not stored yet is never confirmed.
   *
   * @param cause what was thrown, if that is the reason
   */
  public void abandon(Closed why, @Nullable Throwable cause) {
    if (!shutdown.isOver()) {
      // Noted first: short of memory, the rest may take several turns.
      shutdown.abandon(why, cause);
      finish(false);
    }
  }

  /** Seals one last tick, so that what players and server code have sent is not lost. */
  private void windUp() {
    if (shutdown.failure == null
        && !match.wasCutShort()
        && (clock.isRunning() || seats.hasOrders())) {
      seal(0);
    }
    if (shutdown.isForGood()) {
      boolean deserted = seats.isDeserted(state().tick());
      output.note(match.report(seats.roster, deserted ? Ending.ABANDONED : Ending.CLOSED));
    }
    shutdown.stage = Stage.SAVING;
    output.askForLastSnapshot();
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
      shutdown.failure = thrown.getCause();
      output.keepEvidence(thrown.encodedFrame);
      shutdown.begin(new Closed(CloseReason.TRY_AGAIN, "The game failed at tick " + tick + "."));
      return false;
    }
    output.commit(sealed, seats.apply(sealed, state()), clock, nowNanos);
    output.report(sealed, lateNanos);
    pauses.sealed(nowNanos);
    if (seats.isDeserted(tick)) {
      shutdown.begin(new Closed(CloseReason.ROOM_CLOSED, "The room was empty for too long."));
    } else if (tick >= RoomClock.LAST_TICK) {
      shutdown.begin(
          new Closed(CloseReason.LIMIT, "The room has run for all the ticks that it can count."));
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
    if (shutdown.isOver()) {
      return;
    }
    if (encoded.image() != null) {
      output.save(encoded.image(), state().tick(), nowNanos);
    }
    Closed refusal = encoded.refusal();
    if (refusal != null) {
      arrivals.forEach(visitor -> seats.dismiss(visitor, refusal, clock.openTick()));
    } else if (!arrivals.isEmpty()) {
      output.welcome(
          arrivals, encoded.packets(), encoded.stateBytes(), seats.attendance(), nowNanos);
    }
    inspect();
  }

  private void inspect() {
    if (!encoder.isBusy()) {
      inspector.conclude(match);
    }
  }

  private void finish(boolean saved) {
    output.close(shutdown.why, saved);
    seats.close(shutdown.why);
    outgoing.add(new Outgoing.Report(host -> host.stopped(shutdown.why, shutdown.failure)));
    shutdown.stage = Stage.STOPPED;
  }
}
