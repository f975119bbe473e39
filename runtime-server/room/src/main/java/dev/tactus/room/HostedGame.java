package dev.tactus.room;

import dev.tactus.core.Bot;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Setup;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.StateCodec;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game with its server-only parts. Immutable: each {@code with} method returns a new one. */
public final class HostedGame<S extends GameState, I> {
  private final Game<S, I> game;
  private @Nullable Refereeing<S, ?> refereeing;
  private @Nullable Supplier<? extends Bot<S, I>> bots;
  private int botsAfterMillis = -1;
  private int botsFillSeats;
  private BiConsumer<S, Setup> setUp = (state, unused) -> {};
  private Migration migration = Migration.byName();
  private boolean restartsFromSnapshot;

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

  private HostedGame<S, I> copy() {
    var copy = new HostedGame<>(game);
    copy.refereeing = refereeing;
    copy.bots = bots;
    copy.botsAfterMillis = botsAfterMillis;
    copy.botsFillSeats = botsFillSeats;
    copy.setUp = setUp;
    copy.migration = migration;
    copy.restartsFromSnapshot = restartsFromSnapshot;
    return copy;
  }
}
