package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.spi.Lease;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings the store's news of one lease to its room, which may still be loading. */
final class LeaseRelay implements Lease.Listener {
  private static final Closed MOVED = new Closed(CloseReason.TRY_AGAIN, "The room has moved.");

  private final RoomLoop loop;
  private @Nullable RunningRoom room;
  private boolean lost;

  LeaseRelay(RoomLoop loop) {
    this.loop = loop;
  }

  /** Gives {@code started} its first turn. Call it on the loop. */
  void start(RunningRoom started) {
    room = started;
    started.run(lost ? () -> started.driver.abandon(MOVED) : started.driver::advance);
  }

  @Override
  public void stored(RoomWrite write) {
    tell(driver -> driver.stored(write));
  }

  @Override
  public void needsSnapshot() {
    tell(RoomDriver::storeNeedsSnapshot);
  }

  @Override
  public void lost() {
    loop.execute(() -> lost = true);
    tell(driver -> driver.abandon(MOVED));
  }

  private void tell(Consumer<RoomDriver<?, ?>> news) {
    loop.execute(
        () -> {
          RunningRoom started = room;
          if (started != null) {
            started.run(() -> news.accept(started.driver));
          }
        });
  }
}
