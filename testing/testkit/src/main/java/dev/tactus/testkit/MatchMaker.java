package dev.tactus.testkit;

import dev.tactus.core.Bot;
import dev.tactus.core.internal.Declared;
import dev.tactus.engine.Event;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.Codec;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one match at random. If the rules throw, it ends there, for a check to report. */
final class MatchMaker<S extends GameState, I> {
  private static final int TRIES_FOR_AN_INPUT = 48;
  private static final int TICKS_AFTER_THE_END = 5;
  private static final List<String> NAMES = List.of("Ada", "Ada", "bo", "Ünal", "光", "x y");

  private final Matches<S, I> matches;
  private final Arc4Random random;
  private final Match.Start start;
  private final Map<PlayerId, Bot<S, I>> bots = new LinkedHashMap<>();
  private final RandomValues<I> inputs;
  private final @Nullable RandomValues<? extends Request> requests;
  private final @Nullable RandomValues<? extends ServerEvent> serverEvents;

  // Each match has a temper of its own: some faults need a crowd, and others a long quiet.
  private final int ticks;
  private final int seats;
  private final int ticksPerInput;
  private final int ticksPerRosterChange;

  private @Nullable TableReferee<S, ?> referee;
  private int joins;

  MatchMaker(Matches<S, I> matches, long seed) {
    this.matches = matches;
    var game = matches.game;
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
      table = new Table<>(matches.game, start);
      var refereeing = matches.hosted.refereeing();
      if (refereeing != null) {
        referee = new TableReferee<>(table, refereeing, random.nextLong(), this::deliver);
      }
      for (int tick = 1, last = ticks; tick <= last; tick++) {
        playTick(table, tick);
        if (table.state.phase() == Phase.FINISHED) {
          last = Math.min(last, tick + TICKS_AFTER_THE_END);
        }
      }
    } catch (RuntimeException | StackOverflowError thrown) {
      // The check should meet the same exception, and say where. If it does not, it says this.
      return (table == null ? new Match<I>(start, List.of(), 0) : table.match()).cutShortBy(thrown);
    }
    Match<I> match = table.match();
    if (referee != null) {
      match.requests = referee::reportTo;
    }
    return match;
  }

  private void playTick(Table<S, I> table, int tick) {
    List<Runnable> botsMoves = consultBots(table);
    table.stepper.beginTick(table.state, tick);
    changeRoster(table);
    botsMoves.forEach(Runnable::run);
    for (Player player : table.state.players()) {
      if (!player.away() && !player.bot() && oneIn(ticksPerInput)) {
        act(table, player.id());
      }
    }
    if (oneIn(ticksPerInput * 2)) {
      issueOwnEvent(table);
    }
    if (referee != null) {
      referee.runTick();
    }
    table.stepper.endTick(table.state);
  }

  private boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }

  private void changeRoster(Table<S, I> table) {
    S state = table.state;
    if (state.phase() == Phase.WAITING) {
      int wanted = Math.max(1, matches.game.startedByHost() ? seats : matches.game.minPlayers());
      while (state.players().size() < wanted && (state.tick() > 1 || !oneIn(4))) {
        join(table);
      }
      if (state.players().size() >= matches.game.minPlayers() && state.phase() == Phase.WAITING) {
        table.issue(new RoomEvent.Started());
      }
    } else if (state.players().size() < seats && oneIn(8)) {
      join(table);
    } else if (!state.players().isEmpty()) {
      Player player = random.pick(state.players());
      if (oneIn(ticksPerRosterChange * 2)) {
        bots.remove(player.id());
        table.issue(new RoomEvent.Left(player.id()));
      } else if (player.away() && oneIn(4)) {
        table.issue(new RoomEvent.Back(player.id()));
      } else if (!player.away() && !player.bot() && oneIn(ticksPerRosterChange)) {
        table.issue(new RoomEvent.Away(player.id()));
      } else if (state.phase() == Phase.FINISHED && !player.away() && !player.wantsRematch()) {
        table.issue(new RoomEvent.RematchAsked(player.id()));
      }
    }
  }

  private void join(Table<S, I> table) {
    var id = new PlayerId(joins++);
    Supplier<? extends Bot<S, I>> maker = matches.hosted.bots();
    if (maker != null && !oneIn(3)) {
      bots.put(id, maker.get());
    }
    table.issue(new RoomEvent.Joined(id, random.pick(NAMES), bots.containsKey(id)));
  }

  private void act(Table<S, I> table, PlayerId player) {
    int tries = oneIn(8) || table.state.phase() != Phase.RUNNING ? 1 : TRIES_FOR_AN_INPUT;
    for (int left = tries; left > 0; left--) {
      I input =
          matches.inputs != null
              ? matches.inputs.apply(random)
              : inputs.next(table.state.players());
      Event<I> event = input == null ? null : new Event<>(table.state.tick(), player, input);
      if (event != null && (left == 1 || table.accepts(event))) {
        table.send(event);
        break;
      }
    }
    Request request = requests == null || !oneIn(4) ? null : requests.next(table.state.players());
    if (request != null) {
      ask(player, request);
    }
  }

  private void ask(PlayerId player, Request request) {
    if (referee != null) {
      referee.answer(player, request);
    }
  }

  private void issueOwnEvent(Table<S, I> table) {
    ServerEvent event = null;
    if (matches.serverEvents != null) {
      event = matches.serverEvents.apply(random);
    } else if (serverEvents != null) {
      event = serverEvents.plausible(table.state.players());
      event = event != null && table.survives(event) ? event : null;
    }
    if (event != null) {
      table.issue(event);
    }
  }

  /** Shows each bot the last tick, and returns what they do in the next. */
  private List<Runnable> consultBots(Table<S, I> table) {
    List<Runnable> moves = new ArrayList<>();
    if (!bots.isEmpty() && table.state.phase() == Phase.RUNNING) {
      table.consult(
          "a bot",
          () -> bots.forEach((id, bot) -> bot.act(table.state, id, controls(table, id, moves))));
    }
    return moves;
  }

  private Bot.Controls<I> controls(Table<S, I> table, PlayerId id, List<Runnable> moves) {
    return new Bot.Controls<>() {
      @Override
      public void send(I input) {
        I sent = matches.game.inputCodec().copyInto(input, null);
        ifStillSeated(() -> table.send(new Event<>(table.state.tick(), id, sent)));
      }

      @Override
      public void request(Request request) {
        Request sent = Declared.asSent(matches.game.requestCodec(), request);
        ifStillSeated(() -> ask(id, sent));
      }

      @Override
      public Arc4Random random() {
        return random;
      }

      private void ifStillSeated(Runnable move) {
        moves.add(
            () -> {
              if (bots.containsKey(id)) {
                move.run();
              }
            });
      }
    };
  }

  private void deliver(PlayerId player, PrivateMessage message) {
    Bot<S, I> bot = bots.get(player);
    if (bot != null) {
      bot.onMessage(message);
    }
  }
}
