package dev.tactus.client;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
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

  /** Interpolates between a value of the previous state and the same value of the current one. */
  default double lerp(double previous, double current) {
    return previous + (current - previous) * alpha();
  }
}
