package dev.tactus.engine.codec;

import dev.tactus.engine.codec.spi.GraphCodec;
import java.util.List;

/** The codec of a mutable state class, and of all the objects that it refers to. */
public interface StateCodec<S> extends Codec<S> {
  /**
   * Returns the codec of a state. Pass a class literal, so that the browser build can see which
   * class is meant.
   *
   * @throws UnsupportedState naming each field that a state cannot have
   */
  static <S> StateCodec<S> of(Class<S> type) {
    return new GraphCodec<>(type);
  }

  /** Returns a state as its constructor leaves it. */
  S create();

  /** Returns the classes, records and enums that a state may hold. A snapshot can name no other. */
  List<Class<?>> types();

  /** Empties every {@code transient} field in {@code state}. */
  void dropTransients(S state);
}
