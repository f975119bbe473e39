package dev.tactus.room.internal;

import dev.tactus.core.internal.wire.ServerMessage;
import dev.tactus.room.internal.log.RoomWrite;
import java.util.Random;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The shell around a room. No method may block or call back into the room. */
public interface RoomHost {
  /** Stores {@code write} after those before it, and then calls {@link Room#stored}. */
  void write(RoomWrite write);

  /** Returns the source of seeds and of the referee's chance: a secure one, on a server. */
  Random random();

  /** Runs {@code task} on the room's thread, with the time. Called from any thread. */
  void execute(LongConsumer task);

  /** Runs long {@code work} away from the room's thread, if the shell has another. */
  default void offload(Runnable work) {
    work.run();
  }

  /**
   * The room has stopped, and every link is closed. If the reason is temporary, the room lives on
   * in the store.
   *
   * @param cause what the rules threw, if that stopped it
   */
  void stopped(ServerMessage.Closed why, @Nullable Throwable cause);

  /** A game's code threw, and the room plays on. A client may be able to repeat it at will. */
  void problem(String what, Throwable cause);

  /** A client reported a desync. */
  default void desync(DesyncReport report) {}

  /** {@link Room#summary} may have changed. */
  default void changed() {}

  /** A tick was sealed, this long after it was due. */
  default void sealed(long lateNanos) {}

  /** An input or a request was refused. */
  default void refused() {}

  /** A client gave its own measurements. */
  default void measured(int roundTripMillis, int rollbacks) {}
}
