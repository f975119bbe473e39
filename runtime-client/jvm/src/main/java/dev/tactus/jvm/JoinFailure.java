package dev.tactus.jvm;

import dev.tactus.core.CloseReason;

/** The server refused a client, or could not be reached. */
public final class JoinFailure extends RuntimeException {
  private final CloseReason reason;

  /** Takes a sentence that names the cause. */
  public JoinFailure(CloseReason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Returns the kind of cause. */
  public CloseReason reason() {
    return reason;
  }
}
