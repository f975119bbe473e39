package dev.tactus.browser;

import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link View} shows and acts on. Its states are reused: read them, but keep no part. In a
 * replay, as for a spectator, {@link #me} is null. While the view hears of a key or a gamepad, it
 * is the local player whose control that is.
 */
public interface Scene<S extends GameState, I> extends Frame<S> {
  /** Returns the time since the view began, for animation. */
  double seconds();

  /**
   * Sends an input. If it is refused, as before and after the match or without a seat, the page
   * shows why. In a replay it does nothing.
   */
  void send(I input);

  /** Sends an input for one of {@link #localPlayers}. */
  void send(PlayerId player, I input);

  /** Asks the referee. A refusal is shown as for {@link #send}. */
  void request(Request request);

  /** Asks the referee for one of {@link #localPlayers}. */
  void request(PlayerId player, Request request);

  /** Shows a short message for a few seconds. */
  void toast(String text);

  /** Plays a sound once. The page is silent until its first click or key, and while hidden. */
  default void play(Sound sound) {
    play(sound, 1);
  }

  /** Plays a sound once, at a volume from 0 to 1. */
  void play(Sound sound, double volume);

  /** Repeats a sound, such as music, in place of any other; null stops it. Any frame may ask. */
  void loop(@Nullable Sound sound);
}
