package dev.tactus.engine;

/** Refuses an input or a request. The reason is shown to the player who sent it. */
public final class InvalidEvent extends RuntimeException {
  /** Refuses for {@code reason}, a short sentence for the player. */
  public InvalidEvent(String reason) {
    // Refusals are routine, and repeat in every rollback: a stack trace would be most of the cost.
    super(reason, null, false, false);
  }

  /** Refuses for {@code reason} unless {@code condition} holds. */
  public static void require(boolean condition, String reason) {
    if (!condition) {
      throw new InvalidEvent(reason);
    }
  }
}
