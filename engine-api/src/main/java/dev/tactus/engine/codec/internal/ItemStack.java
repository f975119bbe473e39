package dev.tactus.engine.codec.internal;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A thread's stack of collection items, which lets a copy walk collections without iterators. */
public final class ItemStack implements Consumer<Object>, BiConsumer<Object, Object> {
  private static final ThreadLocal<ItemStack> CURRENT = new ThreadLocal<>();

  /** Above this size, an iterator costs a copy less than the ways around one do. */
  public static final int SMALL = 64;

  private @Nullable Object[] items = new Object[64];
  private Object[] spare = new Object[16];
  private int size;

  public static ItemStack get() {
    ItemStack stack = CURRENT.get();
    if (stack == null) {
      stack = new ItemStack();
      CURRENT.set(stack);
    }
    return stack;
  }

  public int size() {
    return size;
  }

  /** Pushes every item and returns the new size. */
  public int push(Collection<?> collection) {
    collection.forEach(this);
    return size;
  }

  /** Pushes each key and its value, and returns the new size. */
  public int push(Map<?, ?> map) {
    map.forEach(this);
    return size;
  }

  /** As for any collection, but the JDK's sets would allocate an iterator in {@code forEach}. */
  <T> int pushSet(Set<T> set) {
    int count = set.size();
    if (set instanceof TreeSet<T> tree && count <= SMALL) {
      for (T item = count == 0 ? null : tree.first(); item != null; item = tree.higher(item)) {
        accept(item);
      }
    } else if (set instanceof LinkedHashSet) {
      if (count > spare.length) {
        spare = new Object[count * 2];
      }
      spare = set.toArray(spare);
      for (int at = 0; at < count; at++) {
        accept(spare[at]);
      }
      Arrays.fill(spare, 0, count, null);
    } else {
      push(set);
    }
    return size;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public <T> T at(int index) {
    return (T) items[index];
  }

  public void popTo(int newSize) {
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
