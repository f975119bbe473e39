package dev.tactus.engine.codec.internal;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A thread's stack of collection items, which lets a copy walk collections without iterators. */
final class Scratch implements Consumer<Object>, BiConsumer<Object, Object> {
  private static final ThreadLocal<Scratch> CURRENT = new ThreadLocal<>();

  private @Nullable Object[] items = new Object[64];
  private int size;

  static Scratch get() {
    Scratch scratch = CURRENT.get();
    if (scratch == null) {
      scratch = new Scratch();
      CURRENT.set(scratch);
    }
    return scratch;
  }

  int size() {
    return size;
  }

  /** Pushes every item and returns the new size. */
  int push(Collection<?> collection) {
    collection.forEach(this);
    return size;
  }

  /** Pushes each key and its value, and returns the new size. */
  int push(Map<?, ?> map) {
    map.forEach(this);
    return size;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  <T> T at(int index) {
    return (T) items[index];
  }

  void popTo(int newSize) {
    Arrays.fill(items, newSize, size, null);
    size = newSize;
  }

  @Override
  public void accept(Object item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  @Override
  public void accept(Object key, Object value) {
    accept(key);
    accept(value);
  }
}
