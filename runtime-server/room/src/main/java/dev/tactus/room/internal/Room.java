package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.Stepper;
import dev.tactus.core.internal.TickFrame;
import dev.tactus.core.internal.wire.Link;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.ServerEvent;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.internal.log.RoomImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One room, with no I/O, no thread and no clock. Bytes and the time go in; bytes and writes come
 * out. The shell calls it on one thread, reads {@link #deadlineNanos} after every call to it or to
 * one of its connections, and calls {@link #advance} by then. All times are from one monotonic
 * clock.
 */
public final class Room<S extends GameState, I> {
  /** The deadline of a room that has nothing to do until it is called. */
  public static final long NO_DEADLINE = Long.MAX_VALUE;

  // The parts reach each other through these fields, in place of long constructors.
  final RoomSpec<S, I> spec;
  final RoomHost host;
  final RoomClock clock;
  final LiveState<S, I> live;
  final Encoder<S> encoder;
  final Journal journal;
  final Roster roster;
  final Submissions<I> submissions;
  final Bots<S, I> bots;
  final @Nullable RefereeDesk<S, ?> referee;
  final Audience<S, I> audience;
  final Recorder<S, I> recorder;
  final Lifecycle<S, I> lifecycle;
  final Sealer<S, I> sealer;
  final Pacer pacer;
  private final Reception<S, I> reception;

  private long nowNanos;
  private long nextExpiryNanos;
  private long emptySinceNanos = NO_DEADLINE;
  private @Nullable Closed ending;
  private boolean stopped;

  private Room(RoomSpec<S, I> spec, RoomHost host, S state, long nextSequence, long nowNanos) {
    this.spec = spec;
    this.host = host;
    this.nowNanos = nowNanos;
    nextExpiryNanos = nowNanos;
    clock = new RoomClock(spec.hosted().game().ticksPerSecond());
    live = new LiveState<>(spec.hosted().game(), state);
    encoder = new Encoder<>(this);
    journal = new Journal(host, nextSequence);
    roster = new Roster(spec);
    submissions = new Submissions<>(spec.hosted().game());
    bots = new Bots<>(spec.hosted(), host, roster, submissions);
    HostedGame.Refereeing<S, ?> refereeing = spec.hosted().refereeing();
    referee = refereeing == null ? null : new RefereeDesk<>(this, refereeing);
    audience = new Audience<>(this);
    recorder = new Recorder<>(this);
    lifecycle = new Lifecycle<>(this);
    sealer = new Sealer<>(this);
    pacer = new Pacer(this, nowNanos);
    reception = new Reception<>(this);
  }

  /**
   * Opens a new room, whose first write is a snapshot.
   *
   * @throws RuntimeException if the options are malformed, or the game's set-up throws; an {@link
   *     InvalidEvent}'s message is meant for the client
   */
  public static <S extends GameState, I> Room<S, I> create(
      RoomSpec<S, I> spec, RoomHost host, long nowNanos) {
    var room = new Room<>(spec, host, newMatch(spec, host, 0), 0, nowNanos);
    room.roster.changed = spec.hosted().game().minPlayers() == 0;
    room.recorder.begin(nowNanos);
    return room;
  }

  /**
   * Opens a stored room, which waits a moment for its players. Its first write is a snapshot.
   *
   * @param image under the rules of {@code hosted}
   * @param nextSequence the first free position in the room's log
   */
  public static <S extends GameState, I> Room<S, I> recover(
      HostedGame<S, I> hosted,
      RoomSettings settings,
      RoomImage image,
      long nextSequence,
      RoomHost host,
      long nowNanos) {
    long fingerprint = image.rules().fingerprint();
    var spec =
        new RoomSpec<>(
            hosted, fingerprint, settings, image.name(), image.isPrivate(), image.options());
    S state = hosted.game().stateCodec().fromBytes(image.state());
    var room = new Room<>(spec, host, state, nextSequence, nowNanos);
    room.roster.restore(image, state, nowNanos);
    room.bots.startAfresh();
    if (room.referee != null) {
      room.referee.restore(image.referee());
    }
    room.pacer.gather(nowNanos);
    room.recorder.begin(nowNanos);
    return room;
  }

  static <S extends GameState, I> S newMatch(RoomSpec<S, I> spec, RoomHost host, int tick) {
    String seed = host.random().nextLong() + " " + host.random().nextLong();
    return new Stepper<>(spec.hosted().game())
        .newMatch(seed, tick, spec.decodedOptions(), spec.hosted().setUp());
  }

  public RoomSpec<S, I> spec() {
    return spec;
  }

  /** Returns the state after the last sealed tick, which may not be stored yet. Only read it. */
  public S state() {
    return live.state;
  }

  /** Returns the whole room after the last sealed tick. */
  public RoomImage image() {
    return recorder.image();
  }

  /** Returns false once the room has begun to stop. */
  public boolean isOpen() {
    return ending == null;
  }

  public RoomSummary summary() {
    List<RoomSummary.Seated> players = new ArrayList<>();
    for (Player player : state().players()) {
      Seat seat = roster.seat(player.id());
      Connection connection = seat == null ? null : seat.connection;
      players.add(
          new RoomSummary.Seated(player, connection == null ? 0 : connection.roundTripMillis));
    }
    return new RoomSummary(
        state().phase(),
        state().tick(),
        pacer.isPaused(),
        players,
        roster.freeSeats(),
        audience.spectators());
  }

  /** Returns whether {@code entrant} would get back a seat that it already holds. */
  public boolean holdsSeatFor(Entrant entrant) {
    return roster.seatOf(entrant) != null;
  }

  /** Lets a client in. One that is turned away is told why, and its connection is not open. */
  public Connection join(Link link, Entrant entrant, long nowNanos) {
    skipIdleTicks(nowNanos);
    var connection = new Connection(this, link, spec.settings().maxUnsentBytes());
    Closed refusal = ending != null ? ending : reception.admit(connection, entrant);
    if (refusal != null) {
      connection.open = false;
      connection.end(refusal);
      return connection;
    }
    audience.add(connection);
    pacer.arrived(connection, nowNanos);
    nextExpiryNanos = nowNanos;
    host.changed();
    return connection;
  }

  /** Returns when {@link #advance} is next needed, or {@link #NO_DEADLINE}. */
  public long deadlineNanos() {
    return canSeal() ? Math.min(pacer.deadlineNanos(), nextExpiryNanos) : NO_DEADLINE;
  }

  /** Does what has fallen due. */
  public void advance(long nowNanos) {
    this.nowNanos = nowNanos;
    if (canSeal() && nowNanos >= nextExpiryNanos) {
      expire();
    }
    if (canSeal()) {
      pacer.advance(nowNanos);
    }
    if (canSeal() && pacer.openTick() > RoomClock.LAST_TICK) {
      stop(
          new Closed(CloseReason.LIMIT, "The room has run for all the ticks that it can count."),
          nowNanos);
    }
  }

  /** Reports that the oldest {@code count} outstanding writes are stored. */
  public void stored(int count, long nowNanos) {
    for (int left = count; left > 0 && !stopped; left--) {
      journal.stored();
    }
    if (isOpen()) {
      pacer.stored(nowNanos);
    }
  }

  /** Applies one of the game's own server events in the next tick. Throws if it is not declared. */
  public void issue(ServerEvent event, long nowNanos) {
    skipIdleTicks(nowNanos);
    sealer.issue(event);
  }

  /** Seats bots until the match has enough players, and starts it. The game must have bots. */
  public void startWithBots(long nowNanos) {
    skipIdleTicks(nowNanos);
    int seated = spec.hosted().game().maxPlayers() - roster.freeSeats();
    for (; seated < spec.hosted().game().minPlayers(); seated++) {
      bots.add();
    }
    lifecycle.askStart();
  }

  /** Removes a player, who cannot come back. Returns false if there is no such player. */
  public boolean kick(PlayerId player, long nowNanos) {
    skipIdleTicks(nowNanos);
    return removePlayer(player);
  }

  /**
   * Seals one last tick and saves the room. Once that is stored, clients are told {@code why} and
   * the host hears that the room has stopped.
   */
  public void stop(Closed why, long nowNanos) {
    if (encoder.isBusy()) {
      encoder.afterwards(laterNanos -> stop(why, laterNanos));
      return;
    }
    skipIdleTicks(nowNanos);
    if (isOpen() && !pacer.isPaused()) {
      pacer.sealOpenTick(nowNanos);
    }
    if (isOpen()) {
      ending = why;
      recorder.end(() -> finish(why, null), nowNanos);
    }
  }

  /** Stops at once and confirms nothing more: another node owns the room, or the store is gone. */
  public void abandon(Closed why) {
    journal.discard();
    finish(why, null);
  }

  boolean canSeal() {
    return isOpen() && !encoder.isBusy();
  }

  boolean hasStopped() {
    return stopped;
  }

  void skipIdleTicks(long nowNanos) {
    this.nowNanos = nowNanos;
    pacer.skipIdleTicks(nowNanos);
  }

  void receive(Connection from, byte[] message, long nowNanos) {
    if (from.hasEnded()) {
      release(from, nowNanos);
    } else if (isOpen()) {
      skipIdleTicks(nowNanos);
      reception.receive(from, message, nowNanos);
    }
  }

  void seal(int tick, long nowNanos) {
    try {
      sealer.seal(tick, nowNanos);
    } catch (RuntimeException | Error thrown) {
      recorder.recordFailure(new TickFrame<>(tick, live.events(), false, 0), nowNanos);
      fail(tick, thrown);
    }
  }

  void fail(int tick, Throwable thrown) {
    var why = new Closed(CloseReason.ROOM_FAILED, "The game failed at tick " + tick + ".");
    ending = why;
    journal.whenStored(() -> finish(why, thrown));
  }

  boolean removePlayer(PlayerId player) {
    Seat seat = roster.seat(player);
    if (seat == null) {
      return false;
    }
    recorder.barred(roster.ban(seat));
    nextExpiryNanos = nowNanos;
    if (seat.connection != null) {
      dismiss(seat.connection, Reasons.KICKED);
    }
    return true;
  }

  void dismiss(Connection connection, Closed why) {
    connection.end(why);
    detach(connection);
  }

  void release(Connection connection, long nowNanos) {
    skipIdleTicks(nowNanos);
    detach(connection);
  }

  private void detach(Connection connection) {
    if (!connection.open) {
      return;
    }
    connection.open = false;
    audience.remove(connection);
    if (connection.seat != null) {
      connection.seat.connection = null;
      connection.seat.awaySinceNanos = nowNanos;
      submissions.discard(connection.seat);
      roster.changed = true;
    }
    nextExpiryNanos = nowNanos;
    host.changed();
  }

  private void expire() {
    pacer.skipIdleTicks(nowNanos);
    nextExpiryNanos = roster.expire(nowNanos);
    if (!audience.isEmpty() || roster.host() != null) {
      emptySinceNanos = NO_DEADLINE;
      return;
    }
    emptySinceNanos = Math.min(emptySinceNanos, nowNanos);
    nextExpiryNanos = emptySinceNanos + spec.settings().idleMillis() * 1_000_000L;
    if (nowNanos >= nextExpiryNanos) {
      stop(new Closed(CloseReason.ROOM_CLOSED, "The room was empty for too long."), nowNanos);
    }
  }

  private void finish(Closed why, @Nullable Throwable cause) {
    if (!stopped) {
      stopped = true;
      ending = why;
      audience.endAll(why);
      host.stopped(why, cause);
    }
  }
}
