package dev.tactus.engine.codec.internal;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.RandomAccess;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/** What generated codecs do with lists and deques. */
@SuppressWarnings("NonApiType")
public final class Lists {
  // A platform may have a class for each length.
  private static final Class<?> FROZEN_EMPTY = List.of().getClass();
  private static final Class<?> FROZEN_ONE = List.of(0).getClass();
  private static final Class<?> FROZEN_TWO = List.of(0, 0).getClass();
  private static final Class<?> FROZEN_MANY = List.of(0, 0, 0).getClass();

  /** Like what {@code Stream.toList} makes of items with a null among them. */
  private static final class FrozenWithNulls extends AbstractList<@Nullable Object>
      implements RandomAccess {
    private final @Nullable Object[] items;

    FrozenWithNulls(@Nullable Object[] items) {
      this.items = items;
    }

    @Override
    public @Nullable Object get(int index) {
      return items[index];
    }

    @Override
    public int size() {
      return items.length;
    }
  }

  private Lists() {}

  /** Returns whether {@code list} is known never to change, so that states can share it. */
  public static boolean frozen(List<?> list) {
    Class<?> type = list.getClass();
    return !(list instanceof ArrayList)
        && (type == FROZEN_MANY
            || type == FROZEN_ONE
            || type == FROZEN_TWO
            || type == FROZEN_EMPTY
            || type == FrozenWithNulls.class);
  }

  /** Returns whether it makes no difference which of several equal lists a field holds. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean isValue(List<?> list) {
    return !(list instanceof ArrayList) && (frozen(list) || list == Collections.emptyList());
  }

  /** Returns a list that cannot change. It may keep {@code items}. */
  @SuppressWarnings("NullAway")
  public static List<?> freeze(@Nullable Object[] items) {
    for (Object item : items) {
      if (item == null) {
        return new FrozenWithNulls(items);
      }
    }
    return List.of(items);
  }

  /** Returns whether {@code value} is one of the JDK's lists that only shows other data. */
  public static boolean isView(Object value) {
    return value instanceof List
        && !(value instanceof Deque)
        && !(value instanceof Vector)
        && value.getClass().getName().startsWith("java.");
  }

  /**
   * Returns {@code held} if the tree form can stand for it.
   *
   * @param field null in a state
   */
  public static List<?> check(@Nullable Object held, @Nullable String field) {
    List<?> list = (List<?>) Values.present(held, field);
    if (list.getClass() == ArrayList.class) {
      return list;
    }
    if (field == null ? !frozen(list) && !isView(list) : list instanceof Deque) {
      throw Values.refusal(field, "holds a LinkedList. Use ArrayList.");
    }
    return list;
  }

  /** A final field that holds a view means it to stay one, which the tree form would not. */
  public static void checkFinal(@Nullable Object held) {
    if (held != null && !(held instanceof ArrayList) && !isValue(check(held, null))) {
      throw NotATree.INSTANCE;
    }
  }

  /** Returns {@code list} as what its field's constructor makes, whatever a snapshot held. */
  public static ArrayList<?> asArrayList(Object list) {
    return list instanceof ArrayList<?> same ? same : new ArrayList<>((List<?>) list);
  }

  /** Returns {@code into} if it can be reused, cut down to {@code length} at most. */
  @SuppressWarnings("unchecked")
  public static ArrayList<Object> reuse(@Nullable Object into, int length) {
    if (into == null || into.getClass() != ArrayList.class) {
      return new ArrayList<>(length);
    }
    var list = (ArrayList<Object>) into;
    for (int last = list.size() - 1; last >= length; last--) {
      list.remove(last);
    }
    return list;
  }

  public static ArrayDeque<?> deque(@Nullable Object queue, @Nullable String field) {
    if (Values.present(queue, field) instanceof ArrayDeque<?> deque
        && deque.getClass() == ArrayDeque.class) {
      return deque;
    }
    throw Values.refusal(field, "holds a queue whose order a copy would lose. Use ArrayDeque.");
  }
}
