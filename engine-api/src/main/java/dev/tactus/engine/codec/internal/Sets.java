package dev.tactus.engine.codec.internal;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What generated codecs do with sets. */
public final class Sets {
  private Sets() {}

  /** As {@link Maps#sorted}. */
  public static boolean sorted(@Nullable Object value, @Nullable String field) {
    Object held = Values.present(value, field);
    Class<?> type = held.getClass();
    if (type == LinkedHashSet.class) {
      return false;
    }
    if (type == TreeSet.class) {
      return Maps.natural(((TreeSet<?>) held).comparator(), field);
    }
    if (held instanceof EnumSet) {
      return true;
    }
    if (field != null && held instanceof LinkedHashSet) {
      return false;
    }
    if (held instanceof HashSet || ((Set<?>) held).size() > 1 || Maps.isOwn(type, field)) {
      throw Values.refusal(
          field, "holds a set whose order differs between peers. Use LinkedHashSet or TreeSet.");
    }
    return false;
  }

  /** As {@link Maps#reusable}. */
  public static boolean reusable(@Nullable Object into, boolean sorted) {
    Class<?> type = into == null ? null : into.getClass();
    return sorted
        ? into instanceof EnumSet
            || (type == TreeSet.class
                && into instanceof TreeSet<?> tree
                && tree.comparator() == null)
        : type == LinkedHashSet.class;
  }

  /** As {@link Maps#linked}. */
  public static Set<Object> linked(int size) {
    return new LinkedHashSet<>(Maps.capacity(size));
  }

  /** Copies a set, keeping the items that are in order. */
  @SuppressWarnings("ReferenceEquality") // As for a map's keys.
  public static <T> void copy(Set<T> from, Set<T> into) {
    if (from instanceof EnumSet && into instanceof EnumSet) {
      into.clear();
      into.addAll(from);
      return;
    }
    if (from.size() > ItemStack.SMALL) {
      copyByIterators(from, into);
      return;
    }
    ItemStack stack = ItemStack.get();
    int start = stack.size();
    try {
      int end = stack.pushSet(from);
      int oldEnd = stack.pushSet(into);
      int old = end;
      for (int at = start; at < end; at++, old++) {
        T item = stack.at(at);
        for (; old < oldEnd && item != stack.<T>at(old); old++) {
          into.remove(stack.<T>at(old));
        }
        if (old >= oldEnd) {
          into.add(item);
        }
      }
      for (; old < oldEnd; old++) {
        into.remove(stack.<T>at(old));
      }
    } finally {
      stack.popTo(start);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private static <T> void copyByIterators(Set<T> from, Set<T> into) {
    Iterator<T> olds = into.iterator();
    for (T item : from) {
      boolean kept = false;
      while (!kept && olds.hasNext()) {
        kept = olds.next() == item;
        if (!kept) {
          olds.remove();
        }
      }
      if (!kept) {
        into.add(item);
      }
    }
    while (olds.hasNext()) {
      olds.next();
      olds.remove();
    }
  }
}
