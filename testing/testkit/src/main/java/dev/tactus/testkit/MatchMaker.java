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
    Table<S, I> table = null;
    try {
      table = new Table<>(matches.hosted, start, random.nextLong());
      for (int tick = 1, last = ticks; tick <= last; tick++) {
        prepareTick(table, tick);
        if (!table.runTick()) {
          break;
        }
        if (table.state().phase() == Phase.FINISHED) {
          last = Math.min(last, tick + TICKS_AFTER_THE_END);
        }
      }
      return table.match();
    } catch (RuntimeException | StackOverflowError thrown) {
      // The check should meet the same exception, and say where. If it does not, it says this.
      return (table == null ? new Match<I>(start, List.of(), 0) : table.match()).cutShortBy(thrown);
    }
  }

  private void prepareTick(Table<S, I> table, int tick) {
    List<Player> players = table.state().players();
    boolean someoneLeaves = changeRoster(table, tick);
    for (Player player : players) {
      if (!player.bot()
          && !player.away()
          && table.isConnected(player.id())
          && oneIn(ticksPerInput)) {
        act(table, player.id(), tick);
      }
    }
    // An event is chosen to fit the players that there are.
    if (!someoneLeaves && oneIn(ticksPerInput * 2)) {
      issueOwnEvent(table, tick);
    }
  }

  private boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }

  /** Returns whether anyone is about to leave. */
  private boolean changeRoster(Table<S, I> table, int tick) {
    S state = table.state();
    if (state.phase() == Phase.WAITING) {
      if (tick > 1 || !oneIn(4)) {
        gather(table);
      }
    } else if (state.players().size() < seats && oneIn(8)) {
      fill(table, state.players().size() + 1);
    } else if (!state.players().isEmpty()) {
      Player player = random.pick(state.players());
      boolean present = !player.away() && !player.bot();
      if (oneIn(ticksPerRosterChange * 2)) {
        table.order(new Order.Kick(player.id()));
        return true;
      } else if (player.away() && oneIn(4)) {
        table.reconnect(player.id());
      } else if (present && oneIn(ticksPerRosterChange)) {
        table.disconnect(player.id());
      } else if (present && state.phase() == Phase.FINISHED) {
        table.submit(player.id(), Submit.Kind.REMATCH, NOTHING);
      }
    }
    return false;
  }

  private void gather(Table<S, I> table) {
    int wanted = Math.max(1, game.startedByHost() ? seats : game.minPlayers());
    if (table.state().players().size() < wanted) {
      fill(table, wanted);
    } else {
      // The server's own way to start a match, which needs no bot now.
      table.order(new Order.StartWithBots(0));
    }
  }

  private void fill(Table<S, I> table, int players) {
    boolean botsCome = false;
    for (int seated = table.state().players().size(); seated < players; seated++) {
      if (matches.hosted.bots() != null && !oneIn(3)) {
        botsCome = true;
      } else {
        table.join(random.pick(NAMES));
      }
    }
    if (botsCome) {
      table.order(new Order.StartWithBots(players));
    }
  }

  private void act(Table<S, I> table, PlayerId player, int tick) {
    S trial = trial(table, tick);
    int tries =
        oneIn(8) || (trial.phase() != Phase.RUNNING && game.readiness() == null)
            ? 1
            : TRIES_FOR_AN_INPUT;
    for (int left = tries; left > 0; left--) {
      I input =
          matches.inputs != null ? matches.inputs.apply(random) : inputs.next(trial.players());
      if (input != null && (left == 1 || isWorthSending(trial, player, input))) {
        table.submit(player, Submit.Kind.INPUT, game.inputCodec().toBytes(input));
        break;
      }
    }
    Request request = requests == null || !oneIn(4) ? null : requests.next(trial.players());
    if (request != null) {
      table.submit(player, Submit.Kind.REQUEST, Declared.toBytes(game.requestCodec(), request));
    }
  }

  /** Returns a copy of the state as {@code tick} begins, to try things on. */
  private S trial(Table<S, I> table, int tick) {
    S trial = game.stateCodec().copyInto(table.state(), null);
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

  private void issueOwnEvent(Table<S, I> table, int tick) {
    ServerEvent event = null;
    if (matches.serverEvents != null) {
      event = matches.serverEvents.apply(random);
    } else if (serverEvents != null) {
      event = serverEvents.plausible(table.state().players());
      event =
          event != null && new Stepper<>(game).survives(trial(table, tick), event) ? event : null;
    }
    if (event != null) {
      table.order(Order.Issue.of(game, event));
    }
  }
}
