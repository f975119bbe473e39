package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of the JDK's classes that hold other values, and how to take one apart and make another. */
@SuppressWarnings("unchecked")
public final class Container {
  /** What must exist before a container can be made. The rest is put in afterwards. */
  enum Needs {
    NOTHING,
    COMPARATOR,
    /** It cannot change, and has no identity. */
    EVERYTHING
  }

  final String name;
  final Needs needs;
  final Function<@Nullable Object[], Object> make;
  private final Function<Object, @Nullable Object[]> parts;

  /** Whether putting a value in calls the value's own methods, which may read its fields. */
  final boolean keyed;

  final boolean isMap;

  Container(String name, Needs needs, Function<@Nullable Object[], Object> make) {
    this(name, needs, make, Container::contents);
  }

  Container(
      String name,
      Needs needs,
      Function<@Nullable Object[], Object> make,
      Function<Object, @Nullable Object[]> parts) {
    this.name = GraphFormat.CONTAINER + name;
    this.needs = needs;
    this.make = make;
    this.parts = parts;
    isMap = family(name) == Kind.MAP;
    keyed = family(name) != Kind.LIST || name.startsWith("PriorityQueue");
  }

  /** Returns which of the schema's collections a container of this name is. */
  static Kind family(String name) {
    int colon = name.indexOf(':');
    String own = colon < 0 ? name : name.substring(0, colon);
    if (own.contains("Map")) {
      return Kind.MAP;
    }
    return own.contains("Set") && !own.contains("BitSet") ? Kind.SET : Kind.LIST;
  }

  /** Returns whether a set or a map of this name is in its keys' order. */
  static boolean isSorted(String name) {
    return name.startsWith("@Tree") || name.startsWith("@Enum");
  }

  /** Returns a new array of the comparator, if there is one, and the items or entries. */
  @Nullable Object[] parts(Object container) {
    @Nullable Object[] contents = parts.apply(container);
    if (needs != Needs.COMPARATOR) {
      return contents;
    }
    @Nullable Object[] all = new Object[contents.length + 1];
    all[0] = comparator(container);
    System.arraycopy(contents, 0, all, 1, contents.length);
    return all;
  }

  static @Nullable Object comparator(Object container) {
    if (container instanceof TreeMap<?, ?> map) {
      return map.comparator();
    } else if (container instanceof TreeSet<?> set) {
      return set.comparator();
    }
    return container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
  }

  static @Nullable Object[] contents(Object container) {
    if (container instanceof Map<?, ?> map) {
      @Nullable Object[] parts = new Object[2 * map.size()];
      int at = 0;
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        parts[at++] = entry.getKey();
        parts[at++] = entry.getValue();
      }
      return parts;
    }
    Collection<?> items = (Collection<?>) container;
    return items.toArray(new Object[items.size()]);
  }

  int head() {
    return needs == Needs.COMPARATOR ? 1 : 0;
  }

  /** Puts {@code parts} into what {@link #make} gave. Returns whether they are there, in order. */
  @SuppressWarnings("ReferenceEquality")
  boolean fill(Object container, @Nullable Object[] parts) {
    if (isMap) {
      var map = (Map<@Nullable Object, @Nullable Object>) container;
      for (int at = head(); at < parts.length; at += 2) {
        map.put(parts[at], parts[at + 1]);
      }
      return 2 * map.size() == parts.length - head() && (!isSorted(name) || holds(map, parts));
    }
    if (!(container instanceof Collection)) {
      return true;
    }
    var items = (Collection<@Nullable Object>) container;
    if (!keyed && !items.isEmpty()) {
      for (int at = 0; at < parts.length; at++) {
        ((List<@Nullable Object>) items).set(at, parts[at]);
      }
      return true;
    }
    for (int at = head(); at < parts.length; at++) {
      items.add(parts[at]);
    }
    // A heap's items, added in the order of its array, come to lie as they did.
    boolean ordersItself = keyed && !(items instanceof LinkedHashSet);
    return items.size() == parts.length - head() && (!ordersItself || holds(items, parts));
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean holds(Object container, @Nullable Object[] parts) {
    if (container instanceof EnumMap || container instanceof EnumSet) {
      return true;
    }
    @Nullable Object[] contents = contents(container);
    for (int at = 0; at < contents.length; at += isMap ? 2 : 1) {
      Object item = contents[at];
      // Migrated values may come in another order, and cannot have changed since they went in.
      boolean isValue =
          item instanceof Number
              || item instanceof String
              || item instanceof Character
              || item instanceof Enum
              || item instanceof Record;
      if (item != parts[at + head()] && !isValue) {
        return false;
      }
    }
    return true;
  }
}
