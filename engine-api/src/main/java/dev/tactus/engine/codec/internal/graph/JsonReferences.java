package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.codec.spi.schema.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Between maps and lists that refer to each other, and a tree that says so by numbers. */
public final class JsonReferences {
  static final String OBJECTS_KEY = "$objects";
  static final String REFERENCE_KEY = "$ref";
  static final String ITEMS_KEY = "$items";
  static final String COMPARATOR_KEY = "$comparator";

  /** Well within what JSON libraries accept. */
  private static final int MAX_DEPTH = 64;

  private record Unfilled(Object from, Object into, int depth) {}

  private final IdentityHashMap<Object, Integer> ids = new IdentityHashMap<>();
  private final List<Unfilled> queue = new ArrayList<>();
  private final List<Object> tooDeep = new ArrayList<>();

  private JsonReferences() {}

  /** Returns whether {@code json} came from {@link #unfold}. */
  public static boolean isGraph(@Nullable Object json) {
    return json instanceof Map<?, ?> root && root.containsKey(OBJECTS_KEY);
  }

  /** Returns a tree for what {@link NodesToJson} made. */
  @SuppressWarnings("unchecked")
  public static Object unfold(@Nullable Object root) {
    var references = new JsonReferences();
    var tree = (Map<String, Object>) Objects.requireNonNull(references.place(root, 0));
    for (int at = 0; at < references.queue.size(); at++) {
      references.fill(references.queue.get(at));
    }
    tree.put(OBJECTS_KEY, references.tooDeep);
    return tree;
  }

  private @Nullable Object place(@Nullable Object node, int depth) {
    Tree.Traits traits = Tree.traits(node);
    if (node == null || traits == null) {
      return node;
    }
    Integer known = ids.get(node);
    if (known != null) {
      return Map.of(REFERENCE_KEY, known);
    }
    // Only objects and collections can be referred to, and the rest nest no further than they.
    boolean moved =
        depth > MAX_DEPTH && !(node instanceof Tree.Fields fields && fields.type.kind == Kind.ANY);
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    int id = ids.size();
    if (traits.shared || moved) {
      ids.put(node, id);
      object.put(Layout.ID_KEY, id);
    }
    Object placed = begin(node, traits, object, moved ? 1 : depth + 1);
    if (!moved) {
      return placed;
    }
    tooDeep.add(placed);
    return Map.of(REFERENCE_KEY, id);
  }

  private Object begin(
      Object node, Tree.Traits traits, Map<String, @Nullable Object> object, int depth) {
    if (node instanceof Tree.Fields fields) {
      // Whoever follows a reference here need not know what its place declares.
      if (!object.isEmpty() && fields.type.kind != Kind.ANY) {
        object.put(Layout.VARIANT_KEY, fields.type.name);
      }
      queue.add(new Unfilled(node, object, depth));
      return object;
    }
    Object items = node instanceof Map ? new LinkedHashMap<>() : new ArrayList<>();
    queue.add(new Unfilled(node, items, depth));
    if (object.isEmpty() && traits.unusualType == null) {
      return items;
    }
    object.put(Layout.VARIANT_KEY, traits.type);
    if (traits.comparator != null) {
      // Apart, because a comparator may be a collection with a comparator.
      queue.add(new Unfilled(Map.of(COMPARATOR_KEY, traits.comparator), object, depth));
    }
    object.put(ITEMS_KEY, items);
    return object;
  }

  @SuppressWarnings("unchecked")
  private void fill(Unfilled next) {
    if (next.from instanceof Map<?, ?> fields) {
      var into = (Map<Object, @Nullable Object>) next.into;
      fields.forEach((name, value) -> into.putIfAbsent(name, place(value, next.depth)));
    } else {
      for (Object item : (List<?>) next.from) {
        ((List<@Nullable Object>) next.into).add(place(item, next.depth));
      }
    }
  }

  /** Returns the maps in a tree that have an id, by their ids' text. */
  static Map<String, Map<?, ?>> index(@Nullable Object tree) {
    Map<String, Map<?, ?>> byId = new HashMap<>();
    List<@Nullable Object> open = new ArrayList<>();
    for (open.add(tree); !open.isEmpty(); ) {
      Object node = open.remove(open.size() - 1);
      if (node instanceof Map<?, ?> map) {
        if (map.get(Layout.ID_KEY) instanceof Number id) {
          byId.put(id.toString(), map);
        }
        open.addAll(map.values());
      } else if (node instanceof List<?> items) {
        open.addAll(items);
      }
    }
    return byId;
  }
}
