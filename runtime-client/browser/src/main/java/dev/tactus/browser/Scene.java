package dev.tactus.browser;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import org.jspecify.annotations.Nullable;

/** What a {@link View} shows and acts on. The states are reused: read them, but keep no part. */
public interface Scene<S extends GameState, I> {
  /** Returns the state one tick before {@link #current}. */
  S previous();

  /** Returns the newest state, which is predicted unless the game turns prediction off. */
  S current();

  /** Returns how far this moment lies from the previous state to the current one, from 0 to 1. */
  double alpha();

  /** Blends a value of the previous state with that of the current one. */
  default double between(double before, double now) {
    return before + (now - before) * alpha();
  }

  /** Returns this page's seat, or null for a spectator and in a replay. */
  @Nullable PlayerId me();

  /** Returns the time since the page loaded, for animation. */
  double seconds();

  /** Sends an input. Does nothing without a seat, or unless the match is running. */
  void send(I input);

  /** Asks the referee. Does nothing without a seat. */
  void request(Request request);

  /** Shows a short message for a few seconds. */
  void toast(String text);
}
