package dev.tactus.room;

import dev.tactus.core.Bot;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Setup;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.StateCodec;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** A game with its server-only parts. Immutable: each {@code with} method returns a new one. */
public final class HostedGame<S extends GameState, I> {
  private Game<S, I> game;
  private @Nullable Refereeing<S, ?> refereeing;
  private @Nullable Supplier<? extends Bot<S, I>> bots;
  private int botsAfterMillis = -1;
  private int botsFillSeats;
  private BiConsumer<S, Setup> setUp = (state, unused) -> {};
  private Migration migration = Migration.byName();
  private boolean restartsFromSnapshot;
  private long graceMillis = -1;
  private long idleMillis = -1;
  private Duration timeToFinish = Duration.ZERO;
  private boolean standIns;
  private boolean locksAtStart;
  private @Nullable Moderator moderator;
  private @Nullable Matchmaking matchmaking;
  private ToLongBiFunction<S, PlayerId> scores = (state, player) -> 0;

  /** A referee and the codec of its secrets. */
  public record Refereeing<S extends GameState, P>(StateCodec<P> secrets, Referee<S, P> referee) {}

  private HostedGame(Game<S, I> game) {
    this.game = game;
  }

  /** Hosts {@code game} with no referee and no bots. */
  public static <S extends GameState, I> HostedGame<S, I> of(Game<S, I> game) {
    return new HostedGame<>(game);
  }

  /** Adds a referee, with the codec generated for its private state. */
  public <P> HostedGame<S, I> withReferee(StateCodec<P> secrets, Referee<S, P> referee) {
    HostedGame<S, I> copy = copy();
    copy.refereeing = new Refereeing<>(secrets, referee);
    return copy;
  }

  /** Says how to make a bot, for hosts who add one, the {@code bots} command and the simulator. */
  public HostedGame<S, I> withBots(Supplier<? extends Bot<S, I>> bots) {
    HostedGame<S, I> copy = copy();
    copy.bots = bots;
    return copy;
  }

  /** Lets bots fill a quick match that has waited this long for players. */
  public HostedGame<S, I> withBotsAfterMillis(int waitMillis) {
    return withBotsAfterMillis(waitMillis, 0);
  }

  /**
   * Lets bots fill a quick match up to {@code players} seats after this long, even if it is running
   * already, so that someone who comes alone has company.
   */
  public HostedGame<S, I> withBotsAfterMillis(int waitMillis, int players) {
    if (bots == null || waitMillis < 0) {
      throw new IllegalArgumentException("Call withBots first, and give a wait of 0 or more");
    }
    HostedGame<S, I> copy = copy();
    copy.botsAfterMillis = waitMillis;
    copy.botsFillSeats = players;
    return copy;
  }

  /**
   * Adds a step that runs on the server alone before each match's own set-up, such as putting a map
   * into the state. It need not be deterministic, and must not block.
   */
  public HostedGame<S, I> withSetUp(BiConsumer<S, Setup> setUp) {
    HostedGame<S, I> copy = copy();
    copy.setUp = setUp;
    return copy;
  }

  /**
   * Says how to open what older builds stored: states, secrets, options and private messages. The
   * default matches fields by name.
   */
  public HostedGame<S, I> withMigration(Migration migration) {
    HostedGame<S, I> copy = copy();
    copy.migration = migration;
    return copy;
  }

  /**
   * Lets a stored room whose last ticks these rules cannot reproduce start again from before them:
   * from its snapshot, or a later tick that a stored hash proves. Its players lose ticks that they
   * saw confirmed, so without this such a room is kept but does not load.
   */
  public HostedGame<S, I> withRestartFromSnapshot() {
    HostedGame<S, I> copy = copy();
    copy.restartsFromSnapshot = true;
    return copy;
  }

  /**
   * Has a node of a cluster that is told to stop finish its running matches first, so that a deploy
   * does not change their rules midway. It takes no new rooms meanwhile. A match that outlasts
   * {@code longest} moves to another node, as every match does by default.
   */
  public HostedGame<S, I> withTimeToFinish(Duration longest) {
    HostedGame<S, I> copy = copy();
    copy.timeToFinish = Duration.ofMillis(millis(longest, "time to finish"));
    return copy;
  }

  /** Holds a seat this long for a player who is away, whatever the server's own setting. */
  public HostedGame<S, I> withGrace(Duration grace) {
    HostedGame<S, I> copy = copy();
    copy.graceMillis = millis(grace, "grace");
    return copy;
  }

  /** Keeps a room this long with no player and no spectator, whatever the server's own setting. */
  public HostedGame<S, I> withIdle(Duration idle) {
    HostedGame<S, I> copy = copy();
    copy.idleMillis = millis(idle, "idle time");
    return copy;
  }

  /** Has a bot play the seat of a player who is away, until that player is back or has left. */
  public HostedGame<S, I> withStandIns() {
    if (bots == null) {
      throw new IllegalArgumentException("Call withBots first");
    }
    HostedGame<S, I> copy = copy();
    copy.standIns = true;
    return copy;
  }

  /** Gives no seat to a newcomer once a match has started, unless one is reserved. */
  public HostedGame<S, I> withLockAtStart() {
    HostedGame<S, I> copy = copy();
    copy.locksAtStart = true;
    return copy;
  }

  /** Lets players and spectators chat. */
  public HostedGame<S, I> withChat() {
    return withChat((room, user, line) -> line.text());
  }

  /** Lets players and spectators chat, under {@code moderator}. */
  public HostedGame<S, I> withChat(Moderator moderator) {
    HostedGame<S, I> copy = copy();
    copy.moderator = moderator;
    return copy;
  }

  /** Has quick match form whole matches from a queue, by rating and with parties. */
  public HostedGame<S, I> withMatchmaking(Matchmaking matchmaking) {
    long players = (long) matchmaking.teams() * matchmaking.teamSize();
    if (players < game.minPlayers() || players > game.maxPlayers()) {
      throw new IllegalArgumentException(
          "A match of " + game.name() + " cannot have " + players + " players");
    }
    HostedGame<S, I> copy = copy();
    copy.matchmaking = matchmaking;
    return copy;
  }

  /**
   * Says how to read a player's score from the state, for a {@link MatchResult}. Higher is better.
   */
  public HostedGame<S, I> withScores(ToLongBiFunction<S, PlayerId> scores) {
    HostedGame<S, I> copy = copy();
    copy.scores = scores;
    return copy;
  }

  /** Hosts a variant of the game with the same server-only parts. */
  public HostedGame<S, I> withGame(Game<S, I> variant) {
    HostedGame<S, I> copy = copy();
    copy.game = variant;
    return copy;
  }

  /** Returns the game. */
  public Game<S, I> game() {
    return game;
  }

  /** Returns the referee, if there is one. */
  public @Nullable Refereeing<S, ?> refereeing() {
    return refereeing;
  }

  /** Returns the maker of bots, if there is one. */
  public @Nullable Supplier<? extends Bot<S, I>> bots() {
    return bots;
  }

  /** Returns how long a quick match waits before bots fill it, or -1 if they never do. */
  public int botsAfterMillis() {
    return botsAfterMillis;
  }

  /** Returns how many seats bots fill a quick match up to, beyond those that it needs to start. */
  public int botsFillSeats() {
    return botsFillSeats;
  }

  /** Returns the server's own set-up step. */
  public BiConsumer<S, Setup> setUp() {
    return setUp;
  }

  /** Returns how to open what older builds stored. */
  public Migration migration() {
    return migration;
  }

  /** Returns whether a stored room may lose ticks that these rules cannot reproduce. */
  public boolean restartsFromSnapshot() {
    return restartsFromSnapshot;
  }

  /** Returns how long a node that is stopping lets a match go on. */
  public Duration timeToFinish() {
    return timeToFinish;
  }

  /** Returns how long a seat is held under {@code settings}. */
  public long graceMillis(RoomSettings settings) {
    return graceMillis < 0 ? settings.graceMillis() : graceMillis;
  }

  /** Returns how long an empty room is kept under {@code settings}. */
  public long idleMillis(RoomSettings settings) {
    return idleMillis < 0 ? settings.idleMillis() : idleMillis;
  }

  /** Returns whether bots play the seats of those who are away. */
  public boolean hasStandIns() {
    return standIns;
  }

  /** Returns whether a match that has started takes no newcomer. */
  public boolean locksAtStart() {
    return locksAtStart;
  }

  /** Returns who reviews chat, or null if there is none. */
  public @Nullable Moderator moderator() {
    return moderator;
  }

  /** Returns how matches are formed, or null if quick match takes the first free seat. */
  public @Nullable Matchmaking matchmaking() {
    return matchmaking;
  }

  /** Returns what reads a player's score. */
  public ToLongBiFunction<S, PlayerId> scores() {
    return scores;
  }

  private static long millis(Duration time, String what) {
    if (time.isNegative() || time.toDays() > 365) {
      throw new IllegalArgumentException(
          "The " + what + " must be from zero to 365 days, not " + time);
    }
    return time.toMillis();
  }

  private HostedGame<S, I> copy() {
    var copy = new HostedGame<>(game);
    copy.refereeing = refereeing;
    copy.bots = bots;
    copy.botsAfterMillis = botsAfterMillis;
    copy.botsFillSeats = botsFillSeats;
    copy.setUp = setUp;
    copy.migration = migration;
    copy.restartsFromSnapshot = restartsFromSnapshot;
    copy.graceMillis = graceMillis;
    copy.idleMillis = idleMillis;
    copy.timeToFinish = timeToFinish;
    copy.standIns = standIns;
    copy.locksAtStart = locksAtStart;
    copy.moderator = moderator;
    copy.matchmaking = matchmaking;
    copy.scores = scores;
    return copy;
  }
}
