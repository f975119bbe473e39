package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.internal.Lease;
import io.micrometer.core.instrument.Timer;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Brings the store's news of one lease to the room's loop, and counts the writes that it covers.
 */
final class Tenure implements Lease.Listener {
  private record Unstored(RoomWrite write, long sinceNanos) {}

  final Loop loop;
  private final Timer lag;
  private final ArrayDeque<Unstored> unstored = new ArrayDeque<>(2);
  private @Nullable RunningRoom room;
  private boolean lost;

  Tenure(Loop loop, Timer lag) {
    this.loop = loop;
    this.lag = lag;
  }

  /** Starts to report. The lease may have been lost while the room was loading. */
  void reportTo(RunningRoom room) {
    this.room = room;
    if (lost) {
      room.lost();
    }
  }

  void appended(RoomWrite write) {
    unstored.add(new Unstored(write, Ticker.nanos()));
    loop.wrote();
  }

  long lagNanos() {
    return unstored.isEmpty() ? 0 : Ticker.nanos() - unstored.getFirst().sinceNanos();
  }

  @Override
  public void stored(RoomWrite write) {
    loop.execute(() -> acknowledge(write));
  }

  @Override
  public void lost() {
    loop.execute(
        () -> {
          lost = true;
          if (room != null) {
            room.lost();
          }
        });
  }

  @SuppressWarnings("ReferenceEquality") // Two horizons can be equal; the store names the very one.
  private void acknowledge(RoomWrite last) {
    lag.record(lagNanos(), NANOSECONDS);
    int count = 1;
    while (unstored.removeFirst().write() != last) {
      count++;
    }
    if (room != null) {
      room.stored(count);
    }
  }
}
