package dev.tactus.engine.codec.internal;

import org.jspecify.annotations.Nullable;

/** A generated copy method. It takes its context as arguments, so passing it allocates nothing. */
public interface Copier<T> {
  T copy(T from, @Nullable T into, String field, int depth);
}
