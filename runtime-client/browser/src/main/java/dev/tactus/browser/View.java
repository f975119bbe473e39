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
   * Says why a finished match ended, in a sentence for the result's card, or nothing. The page adds
   * who won, and who left if that ended it.
   */
  default String ending(Scene<S, I> scene) {
    return "";
  }

  /**
   * Reports a change in the direction held with the arrow keys, WASD, a gamepad or the {@link
   * GamePage#joystick}. Each part is -1, 0 or 1; right and down are positive. When a match starts
   * or the link comes back, a held direction is let go and reported again.
   */
  default void steer(Scene<S, I> scene, int dx, int dy) {}

  /**
   * Reports a key by its {@code KeyboardEvent.code}, such as {@code Space}. Repeats and typing in a
   * field are left out. Every key that went down comes up, also when the window loses focus. A
   * gamepad's buttons are keys too: {@code GamepadA}, {@code GamepadStart} and so on.
   */
  default void key(Scene<S, I> scene, String code, boolean down) {}

  /** Reports the mouse with every button, a pen or a finger. */
  default void pointer(Scene<S, I> scene, Pointer pointer) {}

  /**
   * Reports the wheel, or a pinch on a trackpad, at a point of the canvas.
   *
   * @param notches about 1 for a click of the wheel towards the player; may be a fraction
   * @return whether the view used it. If not, the page scrolls
   */
  default boolean wheel(Scene<S, I> scene, double x, double y, double notches) {
    return false;
  }

  /**
   * Reports a change of a gamepad's stick: 0 is the left one, and 1 the right. Each part is from -1
   * to 1, and exactly 0 at rest; right and down are positive.
   */
  default void stick(Scene<S, I> scene, int stick, double x, double y) {}

  /** Delivers an effect that the rules emitted, once. */
  default void effect(Scene<S, I> scene, Effect effect) {}

  /** Takes back a predicted effect that did not happen after all. */
  default void cancel(Scene<S, I> scene, Effect effect) {}

  /** Delivers what the referee told this player alone. */
  default void privateMessage(Scene<S, I> scene, PrivateMessage message) {}
}
