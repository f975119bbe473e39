package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.UnsupportedState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generated codecs do with lists and deques. */
@SuppressWarnings("NonApiType")
public final class Lists {
  // A platform may have a class for each length.
  private static final Class<?> FROZEN_EMPTY = List.of().getClass();
  private static final Class<?> FROZEN_ONE = List.of(0).getClass();
  private static final Class<?> FROZEN_TWO = List.of(0, 0).getClass();
  private static final Class<?> FROZEN_MANY = List.of(0, 0, 0).getClass();

  private Lists() {}

  /** Returns whether {@code list} is known never to change, so that states can share it. */
  public static boolean frozen(List<?> list) {
    Class<?> type = list.getClass();
    return !(list instanceof ArrayList)
        && (type == FROZEN_MANY
            || type == FROZEN_ONE
            || type == FROZEN_TWO
            || type == FROZEN_EMPTY);
  }

  public static void check(@Nullable List<?> list, String field) {
    if (!(list instanceof ArrayList) && Values.present(list, field) instanceof Deque) {
      throw new UnsupportedState(field, "holds a LinkedList. Use ArrayList.");
    }
  }

  public static void checkFillable(List<?> list, String field) {
    check(list, field);
    if (!(list instanceof ArrayList)) {
      throw new UnsupportedState(field, "is final, but holds no ArrayList to fill. Remove final.");
    }
  }

  /** Returns {@code into} if it can be reused, cut down to {@code length} at most. */
  public static <T> ArrayList<T> reuse(@Nullable List<T> into, int length) {
    if (!(into instanceof ArrayList<T> list)) {
      return new ArrayList<>(length);
    }
    for (int last = list.size() - 1; last >= length; last--) {
      list.remove(last);
    }
    return list;
  }

  public static <T> ArrayDeque<T> deque(@Nullable Collection<T> queue, String field) {
    if (Values.present(queue, field) instanceof ArrayDeque<T> deque) {
      return deque;
    }
    throw new UnsupportedState(
        field, "holds a queue whose order a copy would lose. Use ArrayDeque.");
  }

  public static <T> ArrayDeque<T> reuseDeque(@Nullable Collection<T> into) {
    return into instanceof ArrayDeque<T> deque ? deque : new ArrayDeque<>();
  }

  /** Copies a deque; {@code copier} is null for items that can be shared. */
  public static <T> ArrayDeque<T> copyDeque(
      ArrayDeque<T> from, ArrayDeque<T> into, @Nullable Copier<T> copier, String field, int depth) {
    Scratch scratch = Scratch.get();
    int start = scratch.size();
    try {
      int end = scratch.push(from);
      int spare = copier == null ? end : scratch.push(into);
      into.clear();
      for (int at = start, old = end; at < end; at++, old++) {
        T item = scratch.at(at);
        into.addLast(
            copier == null
                ? item
                : copier.copy(item, old < spare ? scratch.<T>at(old) : null, field, depth));
      }
      return into;
    } finally {
      scratch.popTo(start);
    }
  }
}
