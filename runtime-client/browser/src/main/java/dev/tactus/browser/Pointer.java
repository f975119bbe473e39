package dev.tactus.browser;

/**
 * What the mouse, a pen or a finger did, in the units of {@link GamePage#size}. A drag can leave
 * the canvas, and then so do its coordinates.
 */
public record Pointer(Action action, double x, double y) {
  /** Every {@code DOWN} ends in one {@code UP} or {@code CANCEL}. */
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
}
