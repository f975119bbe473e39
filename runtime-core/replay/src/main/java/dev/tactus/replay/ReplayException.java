package dev.tactus.replay;

/** A replay cannot be read or does not play as recorded. The message is fit to show to a user. */
public final class ReplayException extends RuntimeException {
  /** Reports a fault in a replay. */
  public ReplayException(String message) {
    super(message);
  }

  /** Reports a fault that showed itself as {@code cause}, such as what the rules threw. */
  public ReplayException(String message, Throwable cause) {
    super(message, cause);
  }
}
