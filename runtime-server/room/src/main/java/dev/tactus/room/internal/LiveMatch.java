package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.core.spi.wire.ServerMessage.Snapshot;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.Blame;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.MatchImage;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RefereeImage;
import dev.tactus.room.spi.log.Reservation;
import dev.tactus.room.spi.log.RoomImage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A room's state and its referee. It turns what is due in a tick into a {@link SealedTick}. */
final class LiveMatch<S extends GameState, I> {
  private static final int MAX_QUIET_MILLIS = 100;
  private static final byte[] NOT_SENT = {};

  private final Game<S, I> game;
  private final LiveState<S, I> live;
  private final FrameCodec<I> frames;
  private final Scorekeeper<S> scorekeeper;
  private final Lifecycle<S, I> lifecycle;
  private final @Nullable RefereeRunner<S, ?> referee;
  private final int maxQuietTicks;
  private final int hashIntervalTicks;
  private @Nullable RefereeImage refereeImage;
  private int sentTick;
  private int hashedTick;
  private boolean refereeHasYetToSee = true;
  private boolean mayStartEmpty;

  /** Goes on from {@code image}, or sets up a new match if that is null. */
  LiveMatch(RoomSpec<S, I> spec, RoomServices services, @Nullable RoomImage image) {
    game = spec.hosted().game();
    frames = new FrameCodec<>(game);
    MatchImage known = image == null ? null : image.match();
    String seed = known == null ? services.seeds().get() : "";
    scorekeeper = new Scorekeeper<>(spec, known == null ? Scorekeeper.blank(seed) : known);
    lifecycle = new Lifecycle<>(spec, services.seeds(), scorekeeper);
    live =
        new LiveState<>(
            game,
            image == null
                ? Lifecycle.newMatch(spec, seed, 0)
                : game.stateCodec().fromBytes(image.state()));
    HostedGame.Refereeing<S, ?> refereeing = spec.hosted().refereeing();
    referee =
        refereeing == null
            ? null
            : new RefereeRunner<>(spec, refereeing, services, state(), scorekeeper::matchId, image);
    refereeImage = referee == null ? null : referee.image();
    hashIntervalTicks =
        (int) ((long) game.ticksPerSecond() * spec.settings().hashIntervalMillis() / 1_000);
    maxQuietTicks =
        Math.min(game.ticksPerSecond() * MAX_QUIET_MILLIS / 1_000, hashIntervalTicks - 1);
    sentTick = state().tick();
    hashedTick = sentTick;
    mayStartEmpty = game.minPlayers() == 0;
  }

  S state() {
    return live.state;
  }

  /** Returns the state after a recent tick, or null if that is too long ago or yet to come. */
  @Nullable S stateAt(int tick) {
    return live.at(tick);
  }

  long recentFrameBytes() {
    return live.recentFrameBytes();
  }

  StateCodec<S> codec() {
    return game.stateCodec();
  }

  Snapshot snapshot() {
    return new Snapshot(codec().hash(state()), codec().toBytes(state()));
  }

  /** Returns the referee as the last sealed tick left it. */
  @Nullable RefereeImage refereeImage() {
    return refereeImage;
  }

  MatchImage image() {
    return scorekeeper.image();
  }

  /** Returns whether its result was given although its rules never finished it. */
  boolean wasCutShort() {
    return image().reported() && state().phase() != Phase.FINISHED;
  }

  /** Returns what tells the store of a match that it does not know yet. */
  List<Note> beginning(Agenda.SeatFacts seats) {
    return scorekeeper.beginning(state(), seats);
  }

  /** Gives the result outside any tick, unless the match has not started or has given it. */
  List<Note> report(Agenda.SeatFacts seats, MatchResult.Ending ending) {
    scorekeeper.beginTick();
    Note ended = scorekeeper.end(state(), seats, ending);
    scorekeeper.endTick();
    return ended == null ? List.of() : List.of(ended);
  }

  /** Returns the tick that the rules or the referee asked to be woken in. */
  int wakeTick() {
    return Math.min(
        Header.of(state()).nextUpdateTick(),
        refereeImage == null ? Header.NEVER : refereeImage.wakeTick());
  }

  /** Returns the first tick in which the rules or the referee have work, which may have passed. */
  int nextTick() {
    if (mayStartEmpty) {
      return 0;
    }
    int next = Header.of(state()).nextUpdateTick();
    return referee == null ? next : Math.min(next, refereeHasYetToSee ? 0 : referee.nextTick());
  }

  /** Runs a tick. If anything but a {@link RulesFailure} is thrown, the state is beyond repair. */
  SealedTick<I> seal(Agenda agenda) throws RulesFailure {
    live.beginTick(agenda.tick());
    scorekeeper.beginTick();
    mayStartEmpty = false;
    try {
      return run(new OpenTick<>(agenda, live));
    } catch (RuntimeException | Error thrown) {
      if (Blame.isTheJvms(thrown)) {
        throw thrown;
      }
      byte[] evidence = encode(new TickFrame<>(agenda.tick(), live.events(), false, 0));
      live.rollBack();
      throw new RulesFailure(evidence, thrown);
    }
  }

  private SealedTick<I> run(OpenTick<S, I> tick) {
    lifecycle.begin(tick);
    advanceLifecycle(tick);
    for (Agenda.Ordered ordered : tick.agenda.orders()) {
      obey(tick, ordered);
    }
    for (Agenda.Submission submission : tick.agenda.submissions()) {
      if (state().player(submission.sender()) != null && !tick.isDismissed(submission.sender())) {
        handle(tick, submission);
      }
    }
    advanceLifecycle(tick);
    if (referee != null) {
      referee.runTick(tick);
    }
    if (state().phase() == Phase.WAITING) {
      // The referee may have made the rules ready.
      advanceLifecycle(tick);
    }
    boolean updated = live.stepper.endTick(state());
    lifecycle.reportIfFinished(tick);
    return conclude(tick, updated);
  }

  private void advanceLifecycle(OpenTick<S, I> tick) {
    if (lifecycle.startIfReady(tick)) {
      tick.messages.clear();
      if (referee != null) {
        referee.startAfresh();
      }
    }
  }

  private SealedTick<I> conclude(OpenTick<S, I> open, boolean updated) {
    int tick = open.agenda.tick();
    List<TickEvent<I>> events = live.events();
    boolean changed = updated || !events.isEmpty();
    RefereeImage refereeNow = referee == null ? null : referee.image();
    RefereeImage refereeChange = Objects.equals(refereeNow, refereeImage) ? null : refereeNow;
    // A state that falls asleep is sent and hashed at once: no later frame would do it.
    boolean fellAsleep = changed && Stepper.isAsleep(state());
    boolean sent =
        fellAsleep
            || open.agenda.mustSend()
            || !events.isEmpty()
            || (updated && tick - sentTick > maxQuietTicks);
    boolean hashed = fellAsleep || (sent && changed && tick - hashedTick >= hashIntervalTicks);
    var frame = new TickFrame<>(tick, events, hashed, hashed ? codec().hash(state()) : 0);
    byte[] encoded = sent ? encode(frame) : NOT_SENT;
    if (changed) {
      live.remember(events.isEmpty() ? NOT_SENT : encoded);
    }
    sentTick = sent ? tick : sentTick;
    hashedTick = hashed ? tick : hashedTick;
    refereeImage = refereeNow;
    refereeHasYetToSee = changed;
    return new SealedTick<>(
        frame,
        encoded,
        changed,
        Header.of(state()).nextUpdateTick(),
        List.copyOf(open.answers),
        List.copyOf(open.messages),
        List.copyOf(open.dismissals),
        List.copyOf(open.orders),
        refereeChange,
        scorekeeper.endTick(),
        List.copyOf(open.reserved),
        open.companions.isEmpty() ? Map.of() : Map.copyOf(open.companions),
        List.copyOf(open.notes),
        List.copyOf(open.rejections));
  }

  private void obey(OpenTick<S, I> tick, Agenda.Ordered ordered) {
    Order order = ordered.order();
    Closed failure = null;
    if (order instanceof Order.Kick kick && state().player(kick.player()) == null) {
      failure = new Closed(CloseReason.NOT_FOUND, "The room has no " + kick.player() + ".");
    } else {
      Throwable thrown =
          tick.attempt(
              () -> carryOut(tick, order),
              cause ->
                  order instanceof Order.Reserve
                      ? ""
                      : "The rules threw on an event from the server");
      failure = thrown == null ? null : new Closed(CloseReason.REFUSED, Reasons.of(thrown));
    }
    tick.orders.add(new SealedTick.Settled(ordered.receipt(), failure));
  }

  private void carryOut(OpenTick<S, I> tick, Order order) {
    if (order instanceof Order.Issue issue) {
      live.apply(Declared.codec(game.serverEventCodec()).fromBytes(issue.event()));
    } else if (order instanceof Order.Kick kick) {
      lifecycle.remove(tick, kick.player());
    } else if (order instanceof Order.StartWithBots bots) {
      lifecycle.startWithBots(tick, bots.players());
    } else if (order instanceof Order.Reserve reserve) {
      lifecycle.reserve(tick, new Reservation(reserve.user(), reserve.team()));
    } else if (order instanceof Order.AnnounceRewind) {
      live.apply(new RoomEvent.Rewound());
    }
  }

  private void handle(OpenTick<S, I> tick, Agenda.Submission submission) {
    PlayerId sender = submission.sender();
    Submit submit = submission.submit();
    Runnable action;
    try {
      action = decode(tick, sender, submit);
    } catch (RuntimeException thrown) {
      // Not only MalformedData: the constructor of a game's record may throw anything.
      tick.dismissals.add(new SealedTick.Expulsion(sender, Reasons.malformed(thrown)));
      return;
    }
    Throwable thrown =
        tick.attempt(
            action,
            cause ->
                cause instanceof InvalidEvent
                    ? ""
                    : "The game threw on something that " + sender + " sent");
    if (!submission.bot()) {
      var outcome = new Outcome(submit.number(), thrown == null ? "" : Reasons.of(thrown));
      boolean inFrame = thrown == null && submit.kind() == Submit.Kind.INPUT;
      tick.answers.add(new SealedTick.Answer(sender, outcome, inFrame));
    }
  }

  private Runnable decode(OpenTick<S, I> tick, PlayerId sender, Submit submit) {
    if (submit.tick() > tick.agenda.tick()) {
      return () -> InvalidEvent.require(false, "That tick is too far in the future.");
    }
    PlayerId companion = submit.companion();
    if (companion != null && !tick.isCompanionOf(sender, companion)) {
      return () -> InvalidEvent.require(false, "That is none of this device's players.");
    }
    PlayerId actor = companion == null ? sender : companion;
    byte[] payload = submit.payload();
    return switch (submit.kind()) {
      case INPUT -> {
        var event = new Event<>(tick.agenda.tick(), actor, game.inputCodec().fromBytes(payload));
        yield () -> live.play(event);
      }
      case REQUEST -> {
        Request request = Declared.codec(game.requestCodec()).fromBytes(payload);
        yield () -> {
          if (referee == null) {
            throw new InvalidEvent("This game has no referee.");
          }
          referee.answer(tick, actor, request);
        };
      }
      case KICK -> {
        var target = new PlayerId(new ByteReader(payload).readUnsigned());
        yield () -> lifecycle.kick(tick, sender, target);
      }
      case START -> () -> lifecycle.start(tick, sender);
      case REMATCH -> () -> lifecycle.askRematch(tick, sender);
      case ADD_BOT -> () -> lifecycle.addBot(tick, sender);
      case ADD_PLAYER -> () -> lifecycle.addCompanion(tick, sender);
    };
  }

  private byte[] encode(TickFrame<I> frame) {
    var out = new ByteWriter();
    frames.write(out, frame, 0);
    return out.toByteArray();
  }
}
