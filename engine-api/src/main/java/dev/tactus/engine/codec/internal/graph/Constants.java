package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.IdentityTable;
import dev.tactus.engine.codec.spi.schema.Tree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The objects that static final fields lead to. A state that refers to one keeps that very object
 * through copies, and a snapshot has only its name, such as {@code Units.KINDS[archer].weapon}.
 */
public final class Constants {
  /** Beyond this many steps a name is a number, so that a long chain does not make long names. */
  private static final int MAX_STEPS = 8;

  private static final class Place {
    final Object value;
    final String root;
    final String name;
    final int steps;
    final boolean insideObject;
    int hash;

    Place(Object value, String root, String name, int steps, boolean insideObject) {
      this.value = value;
      this.root = root;
      this.name = name;
      this.steps = steps;
      this.insideObject = insideObject;
    }
  }

  private final TypeCatalog catalog;
  private final IdentityTable table = new IdentityTable(4);
  private final List<Place> places = new ArrayList<>();
  final Map<String, Object> byName = new LinkedHashMap<>();
  private final IdentityTable met = new IdentityTable(4);
  private final List<Place> pending = new ArrayList<>();
  private @Nullable Place current;

  Constants(TypeCatalog catalog) {
    this.catalog = catalog;
  }

  public void addComparators() {
    add("Comparator.naturalOrder", Comparator.<String>naturalOrder());
    add("Comparator.reverseOrder", Comparator.<String>reverseOrder());
  }

  /** Finds all that the added values lead to. A page without constants is spared this code. */
  public void follow() {
    for (int at = 0; at < pending.size(); at++) {
      Place place = pending.get(at);
      current = place;
      open(place);
    }
    pending.clear();
    for (Place place : places) {
      place.hash = GraphWriter.shallowHash(catalog, place.value);
    }
  }

  /** Adds a static field's value or, within {@code addParts}, that of a constant's field. */
  public void add(String step, @Nullable Object value) {
    Place holder = current;
    HeldType type = value == null ? null : catalog.typeOf(value);
    if (value == null
        || (type != null && type.role == HeldType.Role.SCALAR)
        || met.addIfAbsent(value) >= 0) {
      return;
    }
    if (holder == null) {
      pending.add(new Place(value, step, step, 0, false));
      return;
    }
    String name = holder.steps < MAX_STEPS ? holder.name + step : holder.root + "#" + met.size();
    boolean inside = holder.insideObject || !isContainer(holder.value);
    pending.add(new Place(value, holder.root, name, holder.steps + 1, inside));
  }

  private boolean isContainer(Object value) {
    HeldType type = catalog.typeOf(value);
    return type == null
        ? value instanceof Collection
            || value instanceof Map
            || value instanceof Object[]
            || value instanceof Optional
        : type.role != HeldType.Role.CLASS
            && type.role != HeldType.Role.RECORD
            && type.role != HeldType.Role.ENUM;
  }

  private void open(Place place) {
    Object value = place.value;
    HeldType type = catalog.typeOf(value);
    boolean container = isContainer(value);
    // A bare static array or list in a state is most often meant to change, so it is copied.
    if (((place.insideObject || !container) && keepsIdentity(type, value))
        || isSentinel(type, value)) {
      if (byName.putIfAbsent(place.name, value) == null) {
        table.addIfAbsent(value);
        places.add(place);
        if (type != null && type.role == HeldType.Role.CLASS) {
          catalog.code.markAsConstant(type.index, value);
        }
      }
    }
    if (!container) {
      catalog.code.addParts(this, value);
    } else if (value instanceof Object[] items) {
      addItems(items);
    } else if (value instanceof Map<?, ?> map) {
      addEntries(map);
    } else if (value instanceof Collection<?> items && hasOrder(items)) {
      addItems(items.toArray());
    } else if (value instanceof Optional<?> optional) {
      add("[0]", optional.orElse(null));
    }
  }

  /** An empty array cannot change. The tree form cannot name one, so there it is a value. */
  private boolean isSentinel(@Nullable HeldType type, Object value) {
    return type != null
        && !catalog.root().hasTreeForm
        && (type.role == HeldType.Role.ARRAY || type.role == HeldType.Role.PRIMITIVES)
        && !catalog.hasIdentity(type, value);
  }

  private static boolean hasOrder(Collection<?> items) {
    return !(items instanceof Set) || items instanceof LinkedHashSet || items instanceof SortedSet;
  }

  private boolean keepsIdentity(@Nullable HeldType type, Object value) {
    if (type == null) {
      return true;
    }
    return type.role == HeldType.Role.RECORD
        ? catalog.holdsIdentity(type, value)
        : catalog.hasIdentity(type, value);
  }

  private void addItems(@Nullable Object[] items) {
    for (int at = 0; at < items.length; at++) {
      add("[" + at + "]", items[at]);
    }
  }

  /** Goes by the keys' text, because a hash table's order differs between peers. */
  private void addEntries(Map<?, ?> map) {
    boolean ordered = map instanceof LinkedHashMap || map instanceof SortedMap;
    Map<String, @Nullable Object> sorted = new TreeMap<>();
    int at = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Object key = entry.getKey();
      if (key instanceof String
          || key instanceof Integer
          || key instanceof Long
          || key instanceof Character) {
        sorted.put("[" + key + "]", entry.getValue());
      } else if (key instanceof Enum<?> constant) {
        sorted.put("[" + constant.name() + "]", entry.getValue());
      } else if (ordered) {
        sorted.put("[" + at + "].key", key);
        sorted.put("[" + at + "].value", entry.getValue());
      }
      at++;
    }
    sorted.forEach(this::add);
  }

  public IdentityTable table() {
    return table;
  }

  @Nullable String nameOf(Object value) {
    int at = table.indexOf(value);
    return at < 0 ? null : places.get(at).name;
  }

  Object named(String name) {
    Object value = byName.get(name);
    if (value == null) {
      throw new MalformedData("The data names the constant " + Tree.describe(name) + ", now gone");
    }
    return value;
  }

  /** Throws if any constant that shares a static field with one of {@code used} has changed. */
  void checkUnchanged(IdentityHashMap<Object, String> used) {
    Map<String, String> fieldsByRoot = new HashMap<>();
    used.forEach((value, field) -> fieldsByRoot.put(places.get(table.indexOf(value)).root, field));
    for (Place place : places) {
      String field = fieldsByRoot.get(place.root);
      if (field != null && place.hash != GraphWriter.shallowHash(catalog, place.value)) {
        throw new UnsupportedState(
            field,
            "leads to the static "
                + place.name
                + ", which has changed. Every room shares it, and no snapshot or rollback covers"
                + " it. Put a copy in the state.");
      }
    }
  }
}
