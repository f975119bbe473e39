package dev.tactus.lobby;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.ServerEvent;
import java.util.concurrent.CompletableFuture;

/**
 * The server's own hold on a room that runs on this node. Any thread may call it. Once the room has
 * closed or moved, its futures fail with a {@link Refusal}. If it has become dormant, a call loads
 * it again.
 */
public interface RoomHandle {
  /** Returns the room's name, phase and numbers. */
  RoomInfo info();

  /**
   * Applies one of the game's own server events, on every peer, in the next tick. It succeeds once
   * that tick is stored, and fails if the rules throw on the event.
   */
  CompletableFuture<Void> issue(ServerEvent event);

  /**
   * Keeps a seat for a user until they take it, even in a room that is locked. Fails if no seat is
   * free, or the user has one.
   *
   * @param user the id that the authenticator gives
   * @param team from 1, which the rules get as {@link dev.tactus.engine.RoomEvent.TeamAssigned}; or
   *     0
   */
  CompletableFuture<Void> reserve(String user, int team);

  /** Takes a player's seat away. It succeeds once that is stored. */
  CompletableFuture<Void> kick(PlayerId player);

  /** Ends the room for good. Everyone in it is told the reason. */
  CompletableFuture<Void> close(String reason);

  /** Returns a copy of the game's state, which never includes the referee's. */
  CompletableFuture<GameState> state();

  /** Returns the room's players and timings. */
  CompletableFuture<RoomStatus> status();
}
