package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.UnsupportedState;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What generated codecs do with maps. */
public final class Maps {
  private Maps() {}

  /** Returns whether {@code map} is in its keys' order, and refuses it if it has no fixed order. */
  public static boolean sorted(@Nullable Map<?, ?> held, String field) {
    Map<?, ?> map = Values.present(held, field);
    if (map instanceof LinkedHashMap) {
      return false;
    }
    if (map instanceof TreeMap<?, ?> tree) {
      return natural(tree.comparator(), field);
    }
    if (map instanceof EnumMap) {
      return true;
    }
    if (map instanceof HashMap || map.size() > 1) {
      throw new UnsupportedState(
          field, "holds a map whose order differs between peers. Use LinkedHashMap or TreeMap.");
    }
    return false;
  }

  static boolean natural(@Nullable Object comparator, String field) {
    if (comparator != null) {
      throw new UnsupportedState(
          field, "is sorted by a comparator, which a copy would lose. Make the key Comparable.");
    }
    return true;
  }

  /** Returns {@code into} if it keeps the order asked for, or else a new map that does. */
  public static <K, V> Map<K, V> reuse(@Nullable Map<K, V> into, boolean sorted) {
    if (sorted) {
      return into instanceof TreeMap || into instanceof EnumMap ? into : new TreeMap<>();
    }
    return into instanceof LinkedHashMap ? into : new LinkedHashMap<>();
  }

  /** Checks that reading {@code length} keys gave as many entries. */
  public static void distinct(int size, int length, String field) {
    if (size != length) {
      throw new MalformedData(field + " holds the same key twice");
    }
  }

  /**
   * Copies a map, keeping the entries that are in order; {@code copier} is null to share values.
   */
  @SuppressWarnings("ReferenceEquality")
  public static <K, V> void copy(
      Map<K, V> from, Map<K, V> into, @Nullable Copier<V> copier, String field, int depth) {
    Scratch scratch = Scratch.get();
    int start = scratch.size();
    try {
      int end = scratch.push(from);
      int oldEnd = scratch.push(into);
      int old = end;
      for (int at = start; at < end; at += 2, old += 2) {
        K key = scratch.at(at);
        // By identity: copies share their keys, and a key's own equals may skip a field.
        for (; old < oldEnd && key != scratch.<K>at(old); old += 2) {
          into.remove(scratch.<K>at(old));
        }
        V held = old < oldEnd ? scratch.<V>at(old + 1) : null;
        V value = scratch.at(at + 1);
        V copy = copier == null ? value : copier.copy(value, held, field, depth);
        if (copy != held || old >= oldEnd) {
          into.put(key, copy);
        }
      }
      for (; old < oldEnd; old += 2) {
        into.remove(scratch.<K>at(old));
      }
    } finally {
      scratch.popTo(start);
    }
  }
}
