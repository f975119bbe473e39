package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.ServerMessage.Closed;
import org.jspecify.annotations.Nullable;

/** How far a room has come in stopping, and why it stops. */
final class Shutdown {
  enum Stage {
    OPEN,
    /** It takes nothing new, and has one last tick to seal. */
    ENDING,
    /** It waits for its last snapshot to be stored. */
    SAVING,
    /** It may confirm nothing more, and has yet to tell everyone. */
    ABANDONED,
    STOPPED
  }

  Stage stage = Stage.OPEN;
  Closed why = Closed.ROOM_GONE;

  /** What was thrown, if that is the reason. */
  @Nullable Throwable failure;

  /** Begins to stop in good order. A reason that closes the room for good is never replaced. */
  void begin(Closed reason) {
    if (!isForGood()) {
      why = reason;
      stage = Stage.ENDING;
    }
  }

  void abandon(Closed reason, @Nullable Throwable cause) {
    why = reason;
    failure = cause == null ? failure : cause;
    stage = Stage.ABANDONED;
  }

  boolean isForGood() {
    return stage != Stage.OPEN && !why.reason().isTemporary();
  }

  /** Returns whether the room may store and confirm nothing more. */
  boolean isOver() {
    return stage == Stage.ABANDONED || stage == Stage.STOPPED;
  }
}
