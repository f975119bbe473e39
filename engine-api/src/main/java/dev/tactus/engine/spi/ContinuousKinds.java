package dev.tactus.engine.spi;

import java.util.List;

/** The classes of input of which only the latest value counts. Other games have no such object. */
public final class ContinuousKinds {
  /** Makes what only a game with continuous inputs needs. */
  public interface User<T> {
    T of(ContinuousKinds kinds);
  }

  private final List<Class<?>> kinds;

  public ContinuousKinds(List<Class<?>> kinds) {
    this.kinds = List.copyOf(kinds);
  }

  public List<Class<?>> list() {
    return kinds;
  }

  /** Returns the number of the first kind that covers {@code input}, or -1. */
  public int kindOf(Object input) {
    for (int kind = 0; kind < kinds.size(); kind++) {
      if (kinds.get(kind).isInstance(input)) {
        return kind;
      }
    }
    return -1;
  }

  /**
   * Calls {@code user}. Code that only this call reaches stays out of the browser module of a game
   * that never makes this object.
   */
  public <T> T handTo(User<T> user) {
    return user.of(this);
  }
}
