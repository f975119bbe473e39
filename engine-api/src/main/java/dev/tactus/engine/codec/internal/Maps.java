package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.MalformedData;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What generated codecs do with maps. */
public final class Maps {
  private Maps() {}

  /**
   * Returns whether a map is in its keys' order, and refuses it if the tree form cannot keep that.
   *
   * @param field null in a state
   */
  public static boolean sorted(@Nullable Object value, @Nullable String field) {
    Object held = Values.present(value, field);
    Class<?> type = held.getClass();
    if (type == LinkedHashMap.class) {
      return false;
    }
    if (type == TreeMap.class) {
      return natural(((TreeMap<?, ?>) held).comparator(), field);
    }
    if (type == EnumMap.class) {
      return true;
    }
    if (field != null && held instanceof LinkedHashMap) {
      return false;
    }
    if (held instanceof HashMap || ((Map<?, ?>) held).size() > 1 || isOwn(type, field)) {
      throw Values.refusal(
          field, "holds a map whose order differs between peers. Use LinkedHashMap or TreeMap.");
    }
    return false;
  }

  /**
   * Returns whether a state holds a collection whose class, unlike the JDK's, has fields to keep.
   */
  static boolean isOwn(Class<?> type, @Nullable String field) {
    return field == null && !type.getName().startsWith("java.");
  }

  static boolean natural(@Nullable Object comparator, @Nullable String field) {
    if (comparator != null) {
      throw Values.refusal(
          field, "is sorted by a comparator, which a copy would lose. Make the key Comparable.");
    }
    return true;
  }

  /** Returns whether a copy may overwrite {@code into} with a map of the given order. */
  public static boolean reusable(@Nullable Object into, boolean sorted) {
    Class<?> type = into == null ? null : into.getClass();
    return sorted
        ? type == EnumMap.class
            || (type == TreeMap.class
                && into instanceof TreeMap<?, ?> tree
                && tree.comparator() == null)
        : type == LinkedHashMap.class;
  }

  /** Returns an empty map that takes {@code size} entries without growing. */
  public static Map<Object, Object> linked(int size) {
    return new LinkedHashMap<>(capacity(size));
  }

  static int capacity(int size) {
    return Math.max(16, size + size / 3 + 1);
  }

  /** Checks that reading {@code length} keys gave as many entries. */
  public static void distinct(int size, int length, String field) {
    if (size != length) {
      throw new MalformedData(field + " holds the same key twice");
    }
  }
}
