package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.codec.MalformedData;

/** What players are told from more than one place. */
final class Reasons {
  static final String NO_FREE_SEAT = "Every seat is taken.";
  static final Closed KICKED = new Closed(CloseReason.KICKED, "You were removed from the room.");

  static final Closed REPLACED =
      new Closed(CloseReason.REPLACED, "Your seat was resumed elsewhere.");

  private static final int MAX_LENGTH = 200;

  private Reasons() {}

  static Closed malformed(RuntimeException thrown) {
    String detail = thrown instanceof MalformedData ? ": " + thrown.getMessage() + "." : ".";
    return new Closed(CloseReason.MALFORMED, "A message was malformed" + detail);
  }

  /** Returns what to tell a player. Any other exception's message might hold a secret. */
  static String of(Throwable thrown) {
    if (!(thrown instanceof InvalidEvent)) {
      return "The game could not handle that.";
    }
    String reason = thrown.getMessage();
    if (reason == null || reason.isEmpty()) {
      return "That is not allowed.";
    }
    return reason.length() <= MAX_LENGTH ? reason : reason.substring(0, MAX_LENGTH) + "…";
  }
}
