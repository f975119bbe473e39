package dev.tactus.client;

import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import org.jspecify.annotations.Nullable;

/**
 * A player or spectator in one room. It connects, and reconnects, by itself.
 *
 * <p>Every method that submits something returns a ticket. Submissions take effect in order, each
 * exactly once, or else {@link ClientListener#onRefused} is told. They may be made while the link
 * is down.
 */
public interface GameClient<S extends GameState, I> extends AutoCloseable {
  /** Returns the game that is played. */
  Game<S, I> game();

  /**
   * Sends an input. Unless the game says otherwise, it shows from the next tick on. A continuous
   * input may be replaced by a later one, so it has no ticket of its own: this returns 0 for it.
   */
  int send(I input);

  /** Sends an input for one of {@link Frame#localPlayers}. */
  int send(PlayerId player, I input);

  /** Asks the referee. */
  int request(Request request);

  /** Asks the referee for one of {@link Frame#localPlayers}. */
  int request(PlayerId player, Request request);

  /**
   * Seats another player who shares this client, if the game has local players. The seat is away,
   * back and given up with this client's own; {@link #kick} gives it up sooner.
   */
  int addLocalPlayer();

  /** Starts a match that waits for its host. Only {@link ClientStatus#host} may. */
  int start();

  /** Asks to play a finished match again. It restarts when every player present has asked. */
  int rematch();

  /** Seats a bot. Only the host may. */
  int addBot();

  /**
   * Removes a bot or, from a private room, a player, as the host; or one of this client's other
   * local players.
   */
  int kick(PlayerId player);

  /**
   * Says something to everyone in the room, in any phase and as a spectator too, if the game has
   * chat. It comes back through {@link ClientListener#onChat}, unless the link is lost first.
   */
  void say(String text);

  /** Replaces the token that the client shows when it next has to reconnect. */
  void renewToken(String token);

  /**
   * Returns what to draw now, or null before the first snapshot. The frame and its states are
   * reused: read them until the next call, from one thread, and never change them.
   */
  @Nullable Frame<S> frame();

  /** Returns a copy of the newest confirmed state, or null before the first snapshot. */
  @Nullable S confirmedState();

  /** Returns how the client stands. */
  ClientStatus status();

  /** Adds a listener. It is told at once of the private messages that are current. */
  void addListener(ClientListener<S> listener);

  /** Gives up the seat and disconnects. */
  @Override
  void close();
}
