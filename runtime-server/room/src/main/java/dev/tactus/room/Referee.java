package dev.tactus.room;

import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;

/**
 * Server-only code that keeps a game's secrets. It need not be deterministic, because only the
 * events that it issues reach the rules. One referee serves every room, so keep what belongs to a
 * room in its secrets, which are stored with the room and start afresh for a rematch.
 *
 * <p>A callback runs on the room's thread and must not block. If it throws, all that it did is
 * undone.
 *
 * @param <S> the game's state
 * @param <P> the referee's own private state
 */
public interface Referee<S extends GameState, P> {
  /**
   * Looks at the room after a tick's inputs. It sees every change to the state, in the same tick or
   * the next. While the game sleeps it is called only as {@link RefereeContext#wakeAt} asks.
   */
  default void onTick(RefereeContext<S, P> room) {}

  /**
   * Answers a player's request, once, in order with that player's inputs.
   *
   * @throws InvalidEvent to refuse it with a reason
   */
  default void onRequest(RefereeContext<S, P> room, PlayerId sender, Request request) {}

  /** Runs when the room was loaded from the store. Outside work that was under way is lost. */
  default void onRecovered(RefereeContext<S, P> room) {}
}
