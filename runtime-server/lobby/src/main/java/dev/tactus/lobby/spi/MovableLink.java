package dev.tactus.lobby.spi;

import dev.tactus.core.spi.wire.Link;
import java.util.concurrent.ScheduledExecutorService;

/** A link that can follow its client to the room's event loop, which saves a hop per message. */
public interface MovableLink extends Link {
  /**
   * Moves this link's I/O to {@code loop}. Called at most once, on any thread. Until {@code then}
   * runs, nothing else is called on the link.
   *
   * @param then must run on {@code loop}, exactly once, even if the link has closed or cannot move
   */
  void moveTo(ScheduledExecutorService loop, Runnable then);
}
