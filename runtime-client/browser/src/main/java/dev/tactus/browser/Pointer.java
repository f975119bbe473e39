package dev.tactus.browser;

/**
 * What the mouse, a pen or a finger did, in the units of {@link GamePage#size}. A drag can leave
 * the canvas, and then so do its coordinates.
 *
 * @param button what went down, is dragged or came up
 * @param finger 0 for the mouse, a pen or the first finger. With {@link GamePage#multiTouch}, each
 *     further finger has the lowest number that was free when it went down
 */
public record Pointer(Action action, double x, double y, Button button, int finger) {
  /** Every {@code DOWN} of a button or a finger ends in one {@code UP} or {@code CANCEL}. */
  public enum Action {
    /** Pressed on the canvas. */
    DOWN,
    /** Moved while pressed. */
    DRAG,
    /** Moved while not pressed. */
    HOVER,
    /** Released. */
    UP,
    /** Taken away by the browser, for a gesture of its own. */
    CANCEL
  }

  /** The mouse's buttons. */
  public enum Button {
    /** No button, in a {@code HOVER}. */
    NONE,
    /** The main button, a pen's tip or a finger. */
    LEFT,
    /** The button that would open a menu. */
    RIGHT,
    /** The wheel, pressed. */
    MIDDLE,
    /** The side button that would go back. */
    BACK,
    /** The side button that would go forward. */
    FORWARD
  }
}
