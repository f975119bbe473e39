package dev.tactus.room.internal;

import dev.tactus.core.internal.wire.ServerMessage.Snapshot;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.StateCodec;
import java.util.ArrayDeque;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;

/**
 * Encodes the state, for joiners and for the store. A large one is encoded on another thread, so
 * that other rooms miss no tick. It needs no copy, since its own room seals nothing meanwhile.
 */
final class Encoder<S extends GameState> {
  /** About a millisecond's work. */
  private static final int MAX_BYTES_IN_PLACE = 128 * 1024;

  private final Room<S, ?> room;
  private final ArrayDeque<LongConsumer> waiting = new ArrayDeque<>(0);
  private volatile int lastBytes;
  private int underWay;

  Encoder(Room<S, ?> room) {
    this.room = room;
  }

  /** Returns whether another thread is reading the state, which must therefore not change. */
  boolean isBusy() {
    return underWay > 0;
  }

  /** Runs {@code action} on the room's thread when the state is free again. */
  void afterwards(LongConsumer action) {
    waiting.add(action);
  }

  /** Encodes the state on this thread, whatever its size. */
  Snapshot snapshot() {
    StateCodec<S> codec = room.spec.hosted().game().stateCodec();
    byte[] bytes = codec.toBytes(room.state());
    lastBytes = bytes.length;
    return new Snapshot(codec.hash(room.state()), bytes);
  }

  /**
   * Encodes the state as it is now.
   *
   * @param wrap does the rest of the work that grows with the state; it must not touch the room
   * @param then runs on the room's thread, at once or later
   */
  <T> void encode(Function<Snapshot, T> wrap, ObjLongConsumer<T> then, long nowNanos) {
    if (lastBytes <= MAX_BYTES_IN_PLACE) {
      then.accept(wrap.apply(snapshot()), nowNanos);
      return;
    }
    underWay++;
    room.host.offload(
        () -> {
          try {
            T result = wrap.apply(snapshot());
            handBack(doneNanos -> then.accept(result, doneNanos));
          } catch (RuntimeException | Error thrown) {
            handBack(doneNanos -> room.fail(room.state().tick(), thrown));
          }
        });
  }

  private void handBack(LongConsumer outcome) {
    room.host.execute(
        nowNanos -> {
          underWay--;
          outcome.accept(nowNanos);
          while (!isBusy() && !waiting.isEmpty()) {
            waiting.removeFirst().accept(nowNanos);
          }
        });
  }
}
