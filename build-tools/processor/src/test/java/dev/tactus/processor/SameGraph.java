package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares two graphs by reflection, apart from any codec: values, order and identity. */
final class SameGraph {
  private record Pair(Object left, Object right, String where) {}

  private final Map<Object, Object> forth = new IdentityHashMap<>();
  private final Map<Object, Object> back = new IdentityHashMap<>();
  private final Deque<Pair> open = new ArrayDeque<>();

  /** Returns the objects with an identity that both graphs hold. */
  static List<Object> check(Object left, Object right) {
    var graphs = new SameGraph();
    for (graphs.open.add(new Pair(left, right, "root")); !graphs.open.isEmpty(); ) {
      graphs.compare(graphs.open.remove());
    }
    return graphs.forth.keySet().stream().filter(graphs.back::containsKey).toList();
  }

  private void compare(Pair pair) {
    Object left = pair.left;
    Object right = pair.right;
    if (left == null
        || right == null
        || left instanceof Number
        || left instanceof Boolean
        || left instanceof Character
        || left instanceof String
        || left instanceof Enum
        || left instanceof Comparator) {
      assertThat(right).as(pair.where).isEqualTo(left);
      return;
    }
    assertThat(right.getClass()).as(pair.where).isEqualTo(left.getClass());
    List<?> ours = parts(left);
    boolean isValue =
        left instanceof Record
            || left instanceof Optional
            || left.getClass().getName().contains("Immutable")
            || (left.getClass().isArray() && ours.isEmpty());
    if (!isValue) {
      Object known = forth.put(left, right);
      assertThat(back.put(right, left) == (known == null ? null : left)).as(pair.where).isTrue();
      if (known != null) {
        assertThat(known == right).as(pair.where).isTrue();
        return;
      }
    }
    List<?> theirs = parts(right);
    assertThat(theirs.size()).as(pair.where).isEqualTo(ours.size());
    for (int at = 0; at < ours.size(); at++) {
      open.add(new Pair(ours.get(at), theirs.get(at), left.getClass().getName() + " #" + at));
    }
  }

  private static List<?> parts(Object value) {
    List<Object> parts = new ArrayList<>();
    if (value instanceof Map<?, ?> map) {
      // Through get, which fails for a key that was put in before it was whole.
      map.keySet().forEach(key -> parts.addAll(Arrays.asList(key, map.get(key))));
    } else if (value instanceof Collection<?> items && value.getClass().getClassLoader() == null) {
      items.forEach(
          item -> parts.addAll(Arrays.asList(item, items instanceof Set && items.contains(item))));
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresent(parts::add);
    } else if (value instanceof BitSet bits) {
      parts.add(bits.toString());
    } else if (value.getClass().isArray()) {
      for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) {
        parts.add(java.lang.reflect.Array.get(value, at));
      }
    } else {
      for (Class<?> type = value.getClass();
          type.getClassLoader() != null;
          type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
            parts.add(read(field, value));
          }
        }
      }
    }
    return parts;
  }

  private static Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
