package dev.tactus.browser;

import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PrivateMessage;

/**
 * Shows a game and turns what its player does into inputs. A view must not change a state. Unlike
 * rules, it may keep fields and use all of {@link Math}.
 */
public interface View<S extends GameState, I> {
  /** Draws one animation frame on a cleared canvas, in every phase of the match. */
  void draw(Scene<S, I> scene, Canvas canvas);

  /** Lists what the panel beside the canvas holds now. By default, that is the players. */
  default void describe(Scene<S, I> scene, Panel panel) {
    panel.heading("Players");
    for (Player player : scene.current().players()) {
      panel.player(player, "");
    }
  }

  /**
   * Reports a change in the direction held with the arrow keys, WASD or the {@link
   * GamePage#joystick}. Each part is -1, 0 or 1; right and down are positive.
   */
  default void steer(Scene<S, I> scene, int dx, int dy) {}

  /**
   * Reports a key by its {@code KeyboardEvent.code}, such as {@code Space}. Repeats and typing in a
   * field are left out. Every key that went down comes up, also when the window loses focus.
   */
  default void key(Scene<S, I> scene, String code, boolean down) {}

  /** Reports the mouse, a pen or the first finger. */
  default void pointer(Scene<S, I> scene, Pointer pointer) {}

  /** Delivers an effect that the rules emitted, once. */
  default void effect(Scene<S, I> scene, Effect effect) {}

  /** Takes back a predicted effect that did not happen after all. */
  default void cancel(Scene<S, I> scene, Effect effect) {}

  /** Delivers what the referee told this player alone. */
  default void privateMessage(Scene<S, I> scene, PrivateMessage message) {}
}
