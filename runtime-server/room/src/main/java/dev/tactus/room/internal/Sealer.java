package dev.tactus.room.internal;

import dev.tactus.core.internal.Declared;
import dev.tactus.core.internal.Stepper;
import dev.tactus.core.internal.TickEvent;
import dev.tactus.core.internal.TickFrame;
import dev.tactus.core.internal.wire.ServerMessage;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.internal.Header;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Runs one tick: gathers its events, applies them, and hands the result to be stored and sent. */
final class Sealer<S extends GameState, I> {
  private static final int MAX_QUIET_MILLIS = 100;

  private final Room<S, I> room;
  private final Game<S, I> game;
  private final int maxQuietTicks;
  private final int hashIntervalTicks;
  private final ArrayDeque<ServerEvent> issued = new ArrayDeque<>(0);

  /** Outcomes and private messages of the open tick, which go out just before its frame. */
  private final List<Runnable> replies = new ArrayList<>();

  private int hashedTick;
  private boolean refereeHasYetToSee = true;

  Sealer(Room<S, I> room) {
    this.room = room;
    game = room.spec.hosted().game();
    maxQuietTicks = game.ticksPerSecond() * MAX_QUIET_MILLIS / 1_000;
    hashIntervalTicks =
        (int) ((long) game.ticksPerSecond() * room.spec.settings().hashIntervalMillis() / 1_000);
    hashedTick = room.state().tick();
  }

  /** Returns the first tick that has anything to do, which may have passed. */
  int nextTick() {
    int next = Header.of(room.state()).nextUpdateTick();
    if (room.referee != null) {
      next = Math.min(next, refereeHasYetToSee ? 0 : room.referee.nextTick());
    }
    boolean busy =
        room.roster.changed || !room.submissions.isEmpty() || !issued.isEmpty() || areBotsPlaying();
    return busy ? 0 : Math.min(next, room.audience.nextWelcomeTick());
  }

  private boolean areBotsPlaying() {
    return !room.bots.isEmpty() && room.state().phase() == Phase.RUNNING;
  }

  /** Queues an event from the server's own code for the next tick. */
  void issue(ServerEvent event) {
    issued.add(event instanceof RoomEvent.Rewound ? event : asSent(event));
  }

  /** Returns {@code event} as clients will read it, or throws if the game does not declare it. */
  ServerEvent asSent(ServerEvent event) {
    return Declared.asSent(game.serverEventCodec(), event);
  }

  /** Seals {@code tick}. If this throws, the state is beyond repair. */
  void seal(int tick, long nowNanos) {
    S state = room.state();
    Phase phaseBefore = state.phase();
    room.live.beginTick(tick);
    room.lifecycle.catchUp();
    while (!issued.isEmpty()) {
      applyOwn(issued.removeFirst());
    }
    room.submissions.takeDue(tick, nowNanos, this::handle);
    room.lifecycle.catchUp();
    if (room.referee != null) {
      room.referee.runTick();
    }
    boolean updated = room.live.stepper.endTick(state);
    List<TickEvent<I>> events = room.live.events();
    boolean changed = updated || !events.isEmpty();
    refereeHasYetToSee = changed;
    publish(tick, events, changed, updated, nowNanos);
    if (state.phase() != phaseBefore) {
      room.host.changed();
    }
    if (areBotsPlaying()) {
      room.bots.act(state);
    }
  }

  private void publish(
      int tick, List<TickEvent<I>> events, boolean changed, boolean updated, long nowNanos) {
    // A state that falls asleep is sent and hashed at once: no later frame would do it.
    boolean fellAsleep = changed && Stepper.isAsleep(room.state());
    boolean welcoming = room.audience.nextWelcomeTick() <= tick;
    boolean sent =
        fellAsleep
            || welcoming
            || !events.isEmpty()
            || (updated
                && tick - room.audience.sentTick()
                    > Math.min(maxQuietTicks, hashIntervalTicks - 1));
    boolean hashed = fellAsleep || (sent && changed && tick - hashedTick >= hashIntervalTicks);
    int hash = hashed ? game.stateCodec().hash(room.state()) : 0;
    hashedTick = hashed ? tick : hashedTick;
    var frame = new TickFrame<>(tick, events, hashed, hash);
    if (changed) {
      room.live.remember(frame);
    }
    room.recorder.record(frame, changed, sent, nowNanos);
    replies.forEach(room.journal::whenStored);
    replies.clear();
    if (sent) {
      room.audience.broadcast(frame);
    }
    if (welcoming) {
      room.audience.welcomeArrivals(nowNanos);
    }
  }

  private void handle(Submission<I> submission) {
    Seat seat = submission.seat();
    String refusal = "";
    try {
      perform(seat, submission.action());
    } catch (RuntimeException | Error thrown) {
      refusal = Reasons.of(thrown);
      room.host.refused();
      if (!(thrown instanceof InvalidEvent)) {
        room.host.problem("The game threw on something that " + seat.id + " sent", thrown);
      }
    }
    if (seat.bot) {
      return;
    }
    seat.handledThrough = submission.number();
    room.recorder.handled(seat, refusal);
    var outcome = new ServerMessage.Outcome(submission.number(), refusal);
    if (!refusal.isEmpty()) {
      seat.rememberRefusal(outcome);
    }
    if (!refusal.isEmpty() || !(submission.action() instanceof Submission.Play)) {
      reply(seat, outcome);
    }
  }

  private void perform(Seat seat, Submission.Action<I> action) {
    if (action instanceof Submission.Play<I> play) {
      room.live.play(new Event<>(room.state().tick(), seat.id, play.input()));
    } else if (action instanceof Submission.Ask<I> ask) {
      if (room.referee == null) {
        throw new InvalidEvent("This game has no referee.");
      }
      room.referee.answer(seat.id, ask.request());
    } else if (action instanceof Submission.Command<I> command) {
      room.lifecycle.obey(seat, command.kind());
    } else if (action instanceof Submission.Kick<I> kick) {
      room.lifecycle.kick(seat, kick.player());
    } else if (action instanceof Submission.Refuse<I> refuse) {
      throw new InvalidEvent(refuse.reason());
    }
  }

  /** Applies an event of the game's own in the open tick, or drops it if the rules throw. */
  void applyOwn(ServerEvent event) {
    try {
      room.live.tryApply(event);
    } catch (RuntimeException | Error thrown) {
      room.host.problem("The rules threw on a " + event.getClass().getName(), thrown);
    }
  }

  void tell(PlayerId player, PrivateMessage message, byte[] encoded) {
    Seat seat = room.roster.seat(player);
    if (seat != null) {
      seat.rememberMessage(message, encoded);
      room.recorder.seatChanged(player);
      room.bots.tell(player, encoded);
      reply(seat, new ServerMessage.Private(encoded));
    }
  }

  private void reply(Seat seat, ServerMessage message) {
    Connection connection = seat.connection;
    // A client that awaits a snapshot gets all this with it.
    if (connection != null && !room.audience.isArriving(connection)) {
      replies.add(() -> connection.send(message));
    }
  }
}
