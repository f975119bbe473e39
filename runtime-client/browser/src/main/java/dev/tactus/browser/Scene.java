package dev.tactus.browser;

import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Request;

/**
 * What a {@link View} shows and acts on. Its states are reused: read them, but keep no part. In a
 * replay, as for a spectator, {@link #me} is null.
 */
public interface Scene<S extends GameState, I> extends Frame<S> {
  /** Returns the time since the page loaded, for animation. */
  double seconds();

  /** Sends an input. Does nothing without a seat, or unless the match is running. */
  void send(I input);

  /** Asks the referee. Does nothing without a seat. */
  void request(Request request);

  /** Shows a short message for a few seconds. */
  void toast(String text);
}
