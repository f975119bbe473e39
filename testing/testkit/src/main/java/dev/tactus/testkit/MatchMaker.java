package dev.tactus.testkit;

import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.Codec;
import dev.tactus.rng.Arc4Random;
import dev.tactus.room.spi.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays one match at random. If the rules throw, it ends there, for a check to report. */
final class MatchMaker<S extends GameState, I> {
  private static final int TRIES_FOR_AN_INPUT = 48;
  private static final int TICKS_AFTER_THE_END = 5;
  private static final List<String> NAMES = List.of("Ada", "Ada", "bo", "Ünal", "光", "x y");

  private static final byte[] NOTHING = {};

  private final Matches<S, I> matches;
  private final Game<S, I> game;
  private final Arc4Random random;
  private final Match.Start start;

  private final RandomValues<I> inputs;
  private final @Nullable RandomValues<? extends Request> requests;
  private final @Nullable RandomValues<? extends ServerEvent> serverEvents;

  // Each match has a temper of its own: some faults need a crowd, and others a long quiet.
  private final int ticks;
  private final int seats;
  private final int ticksPerInput;
  private final int ticksPerRosterChange;

  MatchMaker(Matches<S, I> matches, long seed) {
    this.matches = matches;
    game = matches.game;
    random = new Arc4Random("match " + seed);
    start = Starts.pick(matches, seed, random);
    inputs = new RandomValues<>(game.inputCodec(), random);
    requests = values(game.requestCodec());
    serverEvents = matches.hosted.refereeing() == null ? values(game.serverEventCodec()) : null;
    ticks = seed % 4 == 0 ? matches.maxTicks : 1 + random.nextInt(matches.maxTicks);
    seats = Math.min(game.maxPlayers(), game.minPlayers() + random.nextInt(1, 6));
    ticksPerInput = random.pick(List.of(2, 4, 10, 30));
    ticksPerRosterChange = random.pick(List.of(10, 50, ticks * 2));
  }

  private <T> @Nullable RandomValues<T> values(@Nullable Codec<T> codec) {
    return codec == null ? null : new RandomValues<>(codec, random);
  }

  Match<I> play() {
    RecordingRoom<S, I> room = null;
    try {
      room = new RecordingRoom<>(matches.hosted, start, random.nextLong());
      for (int tick = 1, last = ticks; tick <= last; tick++) {
        prepareTick(room, tick);
        if (!room.runTick()) {
          break;
        }
        if (room.state().phase() == Phase.FINISHED) {
          last = Math.min(last, tick + TICKS_AFTER_THE_END);
        }
      }
      return room.match();
    } catch (RuntimeException | StackOverflowError thrown) {
      // The check should meet the same exception, and say where. If it does not, it says this.
      return (room == null ? new Match<I>(start, List.of(), 0) : room.match()).cutShortBy(thrown);
    }
  }

  private void prepareTick(RecordingRoom<S, I> room, int tick) {
    List<Player> players = room.state().players();
    boolean someoneLeaves = changeRoster(room, tick);
    for (Player player : players) {
      if (!player.bot()
          && !player.away()
          && room.isConnected(player.id())
          && oneIn(ticksPerInput)) {
        act(room, player.id(), tick);
      }
    }
    // An event is chosen to fit the players that there are.
    if (!someoneLeaves && oneIn(ticksPerInput * 2)) {
      issueOwnEvent(room, tick);
    }
  }

  private boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }

  /** Returns whether anyone is about to leave. */
  private boolean changeRoster(RecordingRoom<S, I> room, int tick) {
    S state = room.state();
    if (state.phase() == Phase.WAITING) {
      if (tick > 1 || !oneIn(4)) {
        gather(room);
      }
    } else if (state.players().size() < seats && oneIn(8)) {
      fill(room, state.players().size() + 1);
    } else if (!state.players().isEmpty()) {
      Player player = random.pick(state.players());
      boolean present = !player.away() && !player.bot();
      if (oneIn(ticksPerRosterChange * 2)) {
        room.order(new Order.Kick(player.id()));
        return true;
      } else if (player.away() && oneIn(4)) {
        room.reconnect(player.id());
      } else if (present && oneIn(ticksPerRosterChange)) {
        room.disconnect(player.id());
      } else if (present && state.phase() == Phase.FINISHED) {
        room.submit(player.id(), Submit.Kind.REMATCH, NOTHING);
      }
    }
    return false;
  }

  private void gather(RecordingRoom<S, I> room) {
    int wanted = Math.max(1, game.startedByHost() ? seats : game.minPlayers());
    if (room.state().players().size() < wanted) {
      fill(room, wanted);
    } else {
      // The server's own way to start a match, which needs no bot now.
      room.order(new Order.StartWithBots(0));
    }
  }

  private void fill(RecordingRoom<S, I> room, int players) {
    boolean botsCome = false;
    for (int seated = room.state().players().size(); seated < players; seated++) {
      if (matches.hosted.bots() != null && !oneIn(3)) {
        botsCome = true;
      } else {
        room.join(random.pick(NAMES));
      }
    }
    if (botsCome) {
      room.order(new Order.StartWithBots(players));
    }
  }

  private void act(RecordingRoom<S, I> room, PlayerId player, int tick) {
    S trial = trial(room, tick);
    int tries =
        oneIn(8) || (trial.phase() != Phase.RUNNING && game.readiness() == null)
            ? 1
            : TRIES_FOR_AN_INPUT;
    for (int left = tries; left > 0; left--) {
      I input =
          matches.inputs != null ? matches.inputs.apply(random) : inputs.next(trial.players());
      if (input != null && (left == 1 || isWorthSending(trial, player, input))) {
        room.submit(player, Submit.Kind.INPUT, game.inputCodec().toBytes(input));
        break;
      }
    }
    Request request = requests == null || !oneIn(4) ? null : requests.next(trial.players());
    if (request != null) {
      room.submit(player, Submit.Kind.REQUEST, Declared.toBytes(game.requestCodec(), request));
    }
  }

  /** Returns a copy of the state as {@code tick} begins, to try things on. */
  private S trial(RecordingRoom<S, I> room, int tick) {
    S trial = game.stateCodec().copyInto(room.state(), null);
    new Stepper<>(game).beginTick(trial, tick);
    return trial;
  }

  /** Returns whether the rules would accept {@code input}, or throw on it. */
  private boolean isWorthSending(S trial, PlayerId sender, I input) {
    I sent = Declared.asSent(game.inputCodec(), input);
    try {
      new Stepper<>(game).validate(trial, new Event<>(trial.tick(), sender, sent));
      return true;
    } catch (RuntimeException | StackOverflowError thrown) {
      return !(thrown instanceof InvalidEvent);
    }
  }

  private void issueOwnEvent(RecordingRoom<S, I> room, int tick) {
    ServerEvent event = null;
    if (matches.serverEvents != null) {
      event = matches.serverEvents.apply(random);
    } else if (serverEvents != null) {
      event = serverEvents.plausible(room.state().players());
      event =
          event != null && new Stepper<>(game).survives(trial(room, tick), event) ? event : null;
    }
    if (event != null) {
      room.order(Order.Issue.of(game, event));
    }
  }
}
