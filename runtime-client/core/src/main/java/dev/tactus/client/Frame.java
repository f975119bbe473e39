package dev.tactus.client;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to draw at one moment: two states a tick apart, and how far to go from one to the other. */
public interface Frame<S extends GameState> {
  /** Returns the state a tick before {@link #current}. */
  S previous();

  /** Returns the newest state: predicted, unless the game turned prediction off. */
  S current();

  /** Returns where this moment lies, from 0 at {@link #previous} to 1 at {@link #current}. */
  double alpha();

  /** Returns the room's clock in ticks. It runs on while the game sleeps: use it for countdowns. */
  double time();

  /** Returns this client's seat, or null for a spectator. */
  @Nullable PlayerId me();

  /** Returns the seats that this client plays: {@link #me}, then its other local players. */
  default List<PlayerId> localPlayers() {
    PlayerId me = me();
    return me == null ? List.of() : List.of(me);
  }

  /** Returns whether the prediction was redone for this frame, so that things may have jumped. */
  default boolean corrected() {
    return false;
  }

  /**
   * Returns a time, in ticks, up to which other players' inputs have come. It runs evenly, about a
   * round trip behind. Draw opponents at their trails' place for it, and they never jump; send it
   * with a shot, and the rules can see what this player saw.
   */
  default double pastTime() {
    return current().tick() - 1 + alpha();
  }

  /** Interpolates between a value of the previous state and the same value of the current one. */
  default double lerp(double previous, double current) {
    return previous + (current - previous) * alpha();
  }
}
