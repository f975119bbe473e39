package dev.tactus.room.spi;

import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What a {@link RoomDriver} needs from its surroundings. No method may block or call it back. */
public interface RoomHost {
  /** Returns the number that a store knows the room by, or 0. */
  default long roomId() {
    return 0;
  }

  /** Returns the time of a monotonic clock. */
  long nowNanos();

  /** Returns the total of the thread's {@link Downtime}. */
  default long downtimeNanos(long nowNanos) {
    return 0;
  }

  /** Returns the source of the referee's and the bots' chance: a secure one, on a server. */
  Random random();

  /** Returns the seed of a new match. */
  default String seed() {
    return random().nextLong() + " " + random().nextLong();
  }

  /** Stores {@code write} after those before it, and then calls {@link RoomDriver#stored}. */
  void write(RoomWrite write);

  /** Returns whether writes take time, so that it pays to send frames ahead of them. */
  default boolean hasSlowStore() {
    return false;
  }

  /** Returns by what share of a tick the room's ticks follow those of other rooms. Asked once. */
  default double tickPhase() {
    return 0;
  }

  /** Runs {@code task} later, on the room's thread. Called from any thread. */
  void execute(Runnable task);

  /** Runs long {@code work} away from the room's thread, if there is another. */
  default void offload(Runnable work) {
    work.run();
  }

  /**
   * Reports that the room has stopped, and that every link is closed. If the reason is temporary,
   * the room must stay in the store.
   *
   * @param cause what was thrown, if that stopped it
   */
  void stopped(Closed why, @Nullable Throwable cause);

  /** A game's code threw, and the room plays on. A client may be able to repeat it at will. */
  void problem(String what, Throwable cause);

  /** A client reported a desync. */
  default void desync(DesyncReport report) {}

  /** {@link RoomDriver#summary} may have changed. */
  default void changed() {}

  /** A tick was sealed, this long after it was due. The state is still that of this tick. */
  default void sealed(SealedTick<?> tick, long lateNanos) {}

  /** A write was stored, this long after it was made. */
  default void storeTook(long nanos) {}

  /** A client gave its own measurements. */
  default void measured(int roundTripMillis, int rollbacks) {}
}
