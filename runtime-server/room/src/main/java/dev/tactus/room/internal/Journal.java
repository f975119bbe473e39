package dev.tactus.room.internal;

import dev.tactus.room.internal.log.RoomWrite;
import java.util.ArrayDeque;

/**
 * A room's writes, and what must wait for them. Everything that follows from a tick goes through
 * {@link #whenStored}, so no client ever learns of something that a crash could take back.
 */
final class Journal {
  private static final byte[] NOTHING = {};

  private record Unstored(long sinceNanos, ArrayDeque<Runnable> waiting) {}

  private final RoomHost host;
  private final ArrayDeque<Unstored> unstored = new ArrayDeque<>();
  private long nextSequence;
  private int horizon;

  Journal(RoomHost host, long nextSequence) {
    this.host = host;
    this.nextSequence = nextSequence;
  }

  /** Returns the horizon of the newest write, stored yet or not. */
  int horizon() {
    return horizon;
  }

  void append(RoomWrite.Kind kind, byte[] bytes, int horizon, long nowNanos) {
    write(new RoomWrite(kind, nextSequence++, horizon, bytes), nowNanos);
  }

  void extendHorizon(int horizon, long nowNanos) {
    write(new RoomWrite(RoomWrite.Kind.HORIZON, nextSequence - 1, horizon, NOTHING), nowNanos);
  }

  private void write(RoomWrite write, long nowNanos) {
    horizon = write.horizon();
    unstored.add(new Unstored(nowNanos, new ArrayDeque<>(2)));
    host.write(write);
  }

  /** Runs {@code action} once every write so far is stored, after the actions before it. */
  void whenStored(Runnable action) {
    if (unstored.isEmpty()) {
      action.run();
    } else {
      unstored.getLast().waiting.add(action);
    }
  }

  /** Releases what waited for the oldest write. */
  void stored() {
    ArrayDeque<Runnable> waiting = unstored.getFirst().waiting;
    while (!waiting.isEmpty()) {
      waiting.removeFirst().run();
    }
    unstored.pollFirst();
  }

  boolean isAllStored() {
    return unstored.isEmpty();
  }

  /** Returns when the oldest write that is not yet stored was made. */
  long waitingSinceNanos() {
    return unstored.getFirst().sinceNanos;
  }

  /** Drops all that waits. */
  void discard() {
    unstored.clear();
  }
}
