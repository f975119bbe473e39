package dev.tactus.room.internal;

import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.Reservation;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Takes a match from waiting through its end to a rematch, and obeys the players' commands. A
 * command that cannot be obeyed throws {@link InvalidEvent}.
 */
final class Lifecycle<S extends GameState, I> {
  private final RoomSpec<S, I> spec;
  private final Game<S, I> game;
  private final Supplier<String> seeds;
  private final Scorekeeper<S> scorekeeper;

  // These hold for the open tick alone.
  private boolean startAsked;
  private int playersAtFirst;
  private int seatsAdded;

  Lifecycle(RoomSpec<S, I> spec, Supplier<String> seeds, Scorekeeper<S> scorekeeper) {
    this.scorekeeper = scorekeeper;
    this.spec = spec;
    this.seeds = seeds;
    game = spec.hosted().game();
  }

  static <S extends GameState> S newMatch(RoomSpec<S, ?> spec, String seed, int tick) {
    return new Stepper<>(spec.hosted().game())
        .newMatch(seed, tick, spec.decodedOptions(), spec.hosted().setUp());
  }

  /** Tells the state who came and went. */
  void begin(OpenTick<S, I> tick) {
    tick.agenda.presence().forEach(event -> announce(tick, event));
    startAsked = false;
    playersAtFirst = tick.live.state.players().size();
    seatsAdded = 0;
  }

  /** Starts the match or a rematch if it is time, and returns whether a rematch was set up. */
  boolean startIfReady(OpenTick<S, I> tick) {
    S state = tick.live.state;
    reportIfFinished(tick);
    boolean rematch = state.phase() == Phase.FINISHED && isRematchAgreed(state.players());
    if (rematch) {
      setUpRematch(tick);
    }
    int players = state.players().size();
    if (state.phase() == Phase.WAITING
        && players >= game.minPlayers()
        && (startAsked || rematch || !game.startedByHost() || players == game.maxPlayers())
        && (game.readiness() == null || game.readiness().test(state))) {
      tick.live.apply(new RoomEvent.Started());
    }
    return rematch;
  }

  void reportIfFinished(OpenTick<S, I> tick) {
    S state = tick.live.state;
    Note ended =
        state.phase() == Phase.FINISHED
            ? scorekeeper.end(state, tick.agenda.seats(), MatchResult.Ending.FINISHED)
            : null;
    if (ended != null) {
      tick.notes.add(ended);
    }
  }

  private void announce(OpenTick<S, I> tick, RoomEvent event) {
    S state = tick.live.state;
    Player leaver =
        event instanceof RoomEvent.Left left && state.phase() == Phase.RUNNING
            ? state.player(left.player())
            : null;
    tick.live.apply(event);
    if (leaver != null) {
      scorekeeper.left(leaver, tick.agenda.seats());
    }
    String user =
        event instanceof RoomEvent.Joined joined
            ? tick.agenda.seats().userOf(joined.player())
            : null;
    if (user != null) {
      tick.notes.add(new Note.Seated(scorekeeper.matchId(), user));
    }
  }

  /** Those who are away hold a rematch up only if it would otherwise be played against nobody. */
  private boolean isRematchAgreed(List<Player> players) {
    int present = 0;
    boolean asked = false;
    for (Player player : players) {
      if (!player.bot() && !player.away() && !player.wantsRematch()) {
        return false;
      }
      present += player.away() ? 0 : 1;
      asked |= player.wantsRematch() && !player.away();
    }
    return asked && (present == players.size() || present >= Math.max(2, game.minPlayers()));
  }

  private void setUpRematch(OpenTick<S, I> tick) {
    LiveState<S, I> live = tick.live;
    List<Player> players = live.state.players();
    String seed = seeds.get();
    live.apply(
        new TickEvent.Restart<>(
            game.stateCodec().toBytes(newMatch(spec, seed, live.state.tick()))));
    scorekeeper.restart(tick, seed);
    for (Player player : players) {
      announce(tick, new RoomEvent.Joined(player.id(), player.name(), player.bot()));
      int team = tick.agenda.seats().teamOf(player.id());
      if (team > 0) {
        live.apply(new RoomEvent.TeamAssigned(player.id(), team));
      }
      if (player.away()) {
        live.apply(new RoomEvent.Away(player.id()));
      }
    }
  }

  void askRematch(OpenTick<S, I> tick, PlayerId sender) {
    InvalidEvent.require(tick.live.state.phase() == Phase.FINISHED, "The match is not over.");
    for (PlayerId id : tick.localPlayersOf(sender)) {
      if (!Objects.requireNonNull(tick.live.state.player(id)).wantsRematch()) {
        tick.live.apply(new RoomEvent.RematchAsked(id));
      }
    }
  }

  void start(OpenTick<S, I> tick, PlayerId sender) {
    requireHost(tick, sender);
    InvalidEvent.require(
        tick.live.state.phase() == Phase.WAITING, "The match has already started.");
    InvalidEvent.require(
        tick.live.state.players().size() >= game.minPlayers(),
        "The match needs " + game.minPlayers() + " players.");
    InvalidEvent.require(
        game.readiness() == null || game.readiness().test(tick.live.state),
        "The players are not ready.");
    startAsked = true;
  }

  void startWithBots(OpenTick<S, I> tick, int players) {
    S state = tick.live.state;
    int wanted = state.phase() == Phase.WAITING ? Math.max(players, game.minPlayers()) : players;
    while (state.players().size() < wanted && hasFreeSeat(tick)) {
      seatBot(tick);
    }
    startAsked = true;
  }

  void addBot(OpenTick<S, I> tick, PlayerId sender) {
    requireHost(tick, sender);
    seatBot(tick);
  }

  void addCompanion(OpenTick<S, I> tick, PlayerId sender) {
    S state = tick.live.state;
    int seated = tick.localPlayersOf(sender).size();
    InvalidEvent.require(
        seated < game.maxLocalPlayers(),
        "This game seats " + game.maxLocalPlayers() + " on one device.");
    InvalidEvent.require(
        !spec.hosted().locksAtStart() || state.phase() == Phase.WAITING,
        "The match has already started.");
    InvalidEvent.require(hasFreeSeat(tick), Reasons.NO_FREE_SEAT);
    int team = tick.agenda.seats().teamOf(sender);
    InvalidEvent.require(
        team == 0 || spec.hosted().matchmaking() == null, "The matchmaker has chosen the teams.");
    Player holder = Objects.requireNonNull(state.player(sender));
    var id = new PlayerId(tick.agenda.seats().nextPlayer() + seatsAdded);
    tick.live.apply(
        new RoomEvent.Joined(
            id,
            tick.agenda.seats().freeName(holder.name() + " " + (seated + 1), id),
            /* bot= */ false));

    if (team > 0) {
      tick.live.apply(new RoomEvent.TeamAssigned(id, team));
    }
    if (holder.wantsRematch()) {
      tick.live.apply(new RoomEvent.RematchAsked(id));
    }
    tick.companions.put(id, sender);
    seatsAdded++;
  }

  void kick(OpenTick<S, I> tick, PlayerId sender, PlayerId player) {
    if (tick.isCompanionOf(sender, player)) {
      remove(tick, player);
      return;
    }
    requireHost(tick, sender);
    Player target = tick.live.state.player(player);
    InvalidEvent.require(target != null && !player.equals(sender), "There is no such opponent.");
    // Among strangers, the first to arrive could otherwise remove whoever is winning.
    InvalidEvent.require(
        spec.isPrivate() || (target != null && target.bot()),
        "Players can be removed only from a private room.");
    remove(tick, player);
  }

  void remove(OpenTick<S, I> tick, PlayerId player) {
    for (PlayerId companion : tick.localPlayersOf(player)) {
      if (!companion.equals(player)) {
        announce(tick, new RoomEvent.Left(companion));
      }
    }
    announce(tick, new RoomEvent.Left(player));
    tick.dismissals.add(new SealedTick.Expulsion(player, Reasons.KICKED));
  }

  void reserve(OpenTick<S, I> tick, Reservation reservation) {
    boolean placed = tick.agenda.seats().hasPlaceFor(reservation.user());
    for (Reservation earlier : tick.reserved) {
      placed |= earlier.user().equals(reservation.user());
    }
    InvalidEvent.require(!placed, "That user has a seat already.");
    InvalidEvent.require(hasFreeSeat(tick), Reasons.NO_FREE_SEAT);
    tick.reserved.add(reservation);
    tick.notes.add(new Note.Seated(scorekeeper.matchId(), reservation.user()));
  }

  private void seatBot(OpenTick<S, I> tick) {
    InvalidEvent.require(spec.hosted().bots() != null, "This game has no bots.");
    InvalidEvent.require(hasFreeSeat(tick), Reasons.NO_FREE_SEAT);
    var id = new PlayerId(tick.agenda.seats().nextPlayer() + seatsAdded);
    tick.live.apply(
        new RoomEvent.Joined(
            id, tick.agenda.seats().freeName("Bot " + (id.value() + 1), id), /* bot= */ true));
    seatsAdded++;
  }

  private boolean hasFreeSeat(OpenTick<S, I> tick) {
    return tick.live.state.players().size() - playersAtFirst + tick.reserved.size()
        < tick.agenda.seats().freeSeats();
  }

  private static void requireHost(OpenTick<?, ?> tick, PlayerId sender) {
    InvalidEvent.require(
        sender.equals(tick.agenda.seats().host(tick.agenda.tick())), "Only the host can do that.");
  }
}
