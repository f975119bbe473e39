package dev.tactus.engine.codec;

/** The codec of a mutable state class. */
public interface StateCodec<S> extends Codec<S> {
  /** Returns a state as its constructor leaves it. */
  S create();
}
