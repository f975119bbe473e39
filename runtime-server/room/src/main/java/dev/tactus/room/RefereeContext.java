package dev.tactus.room;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.ServerEvent;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A room as its {@link Referee} sees it. Outside a callback, only {@link #post} may be called. */
public interface RefereeContext<S extends GameState, P> {
  /** Returns the room's name. */
  String name();

  /** Returns the id of the match, which its {@link MatchResult} will have. */
  String matchId();

  /** Returns the game's state, to read. Change it by issuing an event. */
  S state();

  /** Returns the private state, to read and change. No client and no replay ever holds it. */
  P secrets();

  /** Returns a generator that players cannot foresee. */
  Random random();

  /** Returns whom the authentication hook found in a seat, or null for a guest or a bot. */
  @Nullable String user(PlayerId player);

  /** Has every peer apply {@code event} in this tick, as soon as the callback returns. */
  void issue(ServerEvent event);

  /** Sends {@code message} to one player. Does nothing if that player has left. */
  void tell(PlayerId player, PrivateMessage message);

  /**
   * Tells the world outside, as for an achievement or a payment. The server's hook gets it once
   * this tick is stored, and again until that succeeds.
   *
   * @param text with the topic, at most 65,536 characters
   */
  void publish(String topic, String text);

  /**
   * Asks for {@link Referee#onTick} at {@code tick} even if the game sleeps, replacing any such
   * wish.
   */
  void wakeAt(int tick);

  /**
   * Runs {@code task} as a callback of the next tick, unless the room has closed. Any thread may
   * call this, which is how a database's reply gets into the game.
   */
  void post(Consumer<RefereeContext<S, P>> task);
}
