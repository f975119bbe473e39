package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.UnsupportedState;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What generated codecs do with sets. */
public final class Sets {
  private Sets() {}

  /**
   * Returns whether {@code set} is in its items' order, and refuses it if it has no fixed order.
   */
  public static boolean sorted(@Nullable Set<?> held, String field) {
    Set<?> set = Values.present(held, field);
    if (set instanceof LinkedHashSet) {
      return false;
    }
    if (set instanceof TreeSet<?> tree) {
      return Maps.natural(tree.comparator(), field);
    }
    if (set instanceof EnumSet) {
      return true;
    }
    if (set instanceof HashSet || set.size() > 1) {
      throw new UnsupportedState(
          field, "holds a set whose order differs between peers. Use LinkedHashSet or TreeSet.");
    }
    return false;
  }

  /** Returns {@code into} if it keeps the order asked for, or else a new set that does. */
  public static <T> Set<T> reuse(@Nullable Set<T> into, boolean sorted) {
    if (sorted) {
      return into instanceof TreeSet || into instanceof EnumSet ? into : new TreeSet<>();
    }
    return into instanceof LinkedHashSet ? into : new LinkedHashSet<>();
  }

  /** Copies a set, keeping the items that are in order. */
  @SuppressWarnings("ReferenceEquality") // As for a map's keys.
  public static <T> void copy(Set<T> from, Set<T> into) {
    if (from instanceof EnumSet && into instanceof EnumSet) {
      into.clear();
      into.addAll(from);
      return;
    }
    Scratch scratch = Scratch.get();
    int start = scratch.size();
    try {
      int end = scratch.pushSet(from);
      int oldEnd = scratch.pushSet(into);
      int old = end;
      for (int at = start; at < end; at++, old++) {
        T item = scratch.at(at);
        for (; old < oldEnd && item != scratch.<T>at(old); old++) {
          into.remove(scratch.<T>at(old));
        }
        if (old >= oldEnd) {
          into.add(item);
        }
      }
      for (; old < oldEnd; old++) {
        into.remove(scratch.<T>at(old));
      }
    } finally {
      scratch.popTo(start);
    }
  }
}
