package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.codec.spi.schema.Path;
import dev.tactus.engine.codec.spi.schema.Scalars;
import dev.tactus.engine.codec.spi.schema.Tree;
import dev.tactus.engine.codec.spi.schema.TreeWriter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns JSON into the nodes of a schema, breadth first. An error names the place in the JSON. */
public final class JsonToNodes {
  private record Unfilled(GraphNode node, Layout declared, Object json, Path path) {}

  private final Layout any = Layout.parse("schema 2 any");
  private final Layout root;

  /** Today's classes, in a migration. Null when the JSON must match the schema exactly. */
  private final @Nullable TypeCatalog catalog;

  private final Map<String, Map<?, ?>> byId;
  private final IdentityHashMap<Object, GraphNode> made = new IdentityHashMap<>();
  private final List<Unfilled> queue = new ArrayList<>();

  private JsonToNodes(Layout root, @Nullable TypeCatalog catalog, Map<String, Map<?, ?>> byId) {
    this.root = root;
    this.catalog = catalog;
    this.byId = byId;
  }

  /** Converts a tree such as {@link JsonReferences} makes. */
  public static GraphNode exactly(Layout root, @Nullable Object json) {
    Map<Object, Object> fields = new LinkedHashMap<>(TreeWriter.object(json, Path.ROOT));
    Map<String, Map<?, ?>> byId = JsonReferences.index(fields);
    fields.remove(JsonReferences.OBJECTS_KEY);
    return new JsonToNodes(root, null, byId).convert(fields);
  }

  /** Converts what {@link NodesToJson} read under another schema. */
  public static GraphNode migrate(TypeCatalog catalog, @Nullable Object json) {
    return new JsonToNodes(catalog.root(), catalog, Map.of()).convert(json);
  }

  private GraphNode convert(@Nullable Object json) {
    if (!(value(root, json, Path.ROOT) instanceof GraphNode first)
        || (root.kind == Kind.CLASS && !root.equals(first.type.layout()))) {
      throw Scalars.expected(root.name, json, Path.ROOT);
    }
    for (int at = 0; at < queue.size(); at++) {
      Unfilled next = queue.get(at);
      if (next.node.type.form() == NodeType.Form.FIELDS) {
        fields(next.node, (Map<?, ?>) next.json, next.path);
      } else {
        items(next);
      }
    }
    return first;
  }

  private @Nullable Object value(Layout place, @Nullable Object given, Path path) {
    if (given == null && !place.isPrimitive()) {
      return null;
    }
    Layout declared = place.present();
    Map<?, ?> marks = given instanceof Map<?, ?> map && !(map instanceof Tree.Entries) ? map : null;
    if (marks != null && marks.get(JsonReferences.REFERENCE_KEY) instanceof Number id) {
      marks = byId.get(id.toString());
      if (marks == null) {
        throw Scalars.expected("the id of an object", id, path);
      }
    }
    Object json = marks != null ? marks : given;
    GraphNode known = made.get(json);
    if (known != null) {
      return known;
    }
    Object value =
        place.isPrimitive() ? scalar(place.kind, json, path) : begin(declared, json, path);
    if (value instanceof GraphNode node && hasIdentity(node, json)) {
      made.put(json, node);
    }
    return value;
  }

  private static boolean hasIdentity(GraphNode node, @Nullable Object json) {
    Tree.Traits traits = Tree.traits(json);
    return traits != null
        ? traits.shared || node.type.kind() == Kind.CLASS
        : json instanceof Map<?, ?> map && map.get(Layout.ID_KEY) instanceof Number;
  }

  private Object begin(Layout declared, @Nullable Object json, Path path) {
    boolean collection =
        declared.kind.compareTo(Kind.ARRAY) >= 0 && declared.kind.compareTo(Kind.MAP) <= 0;
    if (json instanceof Map<?, ?> map && !(map instanceof Tree.Entries)) {
      if (map.get(NodesToJson.STATIC_KEY) instanceof String name) {
        return new GraphNode(NodeType.named(GraphFormat.CONSTANT + name, root));
      } else if (map.containsKey(JsonReferences.ITEMS_KEY)) {
        return collection(declared, map, path);
      } else if (declared.kind != Kind.MAP || map instanceof Tree.Fields) {
        return object(declared, map, path);
      }
    }
    if (collection
        || (declared.kind == Kind.ANY && (json instanceof List || json instanceof Map))) {
      return collection(declared, json, path);
    }
    return switch (declared.kind) {
      case ENUM -> constant(declared, json, path);
      case ANY ->
          scalar(
              json instanceof Number
                  ? Kind.INT
                  : json instanceof Boolean ? Kind.BOOLEAN : Kind.STRING,
              json,
              path);
      case SEALED, OPEN, RECORD, CLASS -> throw Scalars.expected("an object", json, path);
      default -> scalar(declared.kind, json, path);
    };
  }

  private Object scalar(Kind kind, @Nullable Object json, Path path) {
    var out = new ByteWriter();
    Scalars.write(out, kind, json, path);
    var in = new ByteReader(out.toByteArray());
    if (kind != Kind.RANDOM) {
      return GraphFormat.readScalar(in, kind);
    }
    var node = new GraphNode(NodeType.named(kind.word, root));
    node.payload = Values.readRandom(in);
    return node;
  }

  private static GraphNode constant(Layout type, @Nullable Object json, Path path) {
    var node = new GraphNode(NodeType.of(type));
    node.payload = TreeWriter.member(type, json, path);
    return node;
  }

  private Object object(Layout declared, Map<?, ?> json, Path path) {
    Kind scalar =
        json.get(Layout.VARIANT_KEY) instanceof String word ? GraphFormat.scalar(word) : null;
    if (scalar != null
        && (declared.kind == Kind.ANY || declared.kind.compareTo(Kind.RANDOM) <= 0)) {
      Kind kind = declared.kind == Kind.ANY ? scalar : declared.kind;
      return scalar(kind, json.get(Layout.CONSTANT_KEY), path);
    }
    if (declared.kind.compareTo(Kind.SEALED) < 0 && declared.kind != Kind.ANY) {
      throw Scalars.expected(declared.name, json, path);
    }
    Layout type = variant(declared, json, path);
    if (type.kind == Kind.ENUM) {
      return constant(type, json.get(Layout.CONSTANT_KEY), path.field(Layout.CONSTANT_KEY));
    }
    var node = new GraphNode(NodeType.of(type));
    queue.add(new Unfilled(node, declared, json, path));
    return node;
  }

  private Layout variant(Layout declared, Map<?, ?> json, Path path) {
    Object tag = json.get(Layout.VARIANT_KEY);
    boolean hasVariants = declared.kind == Kind.SEALED || declared.kind == Kind.OPEN;
    boolean concrete = !hasVariants && declared.kind != Kind.ANY;
    int member = hasVariants ? declared.members.indexOf(tag) : -1;
    if (member >= 0) {
      return declared.parts.get(member);
    }
    Layout named = root.declared.get(tag);
    Tree.Traits traits = Tree.traits(json);
    // An object has the tag that its first place needed, which may not be this one.
    if (named == null
        && json instanceof Tree.Fields old
        && ((traits != null && traits.shared) || (tag == null && !concrete))) {
      named = root.declared.get(old.type.name);
    }
    if (named != null
        && named.kind != Kind.SEALED
        && named.kind != Kind.OPEN
        && (declared.kind == Kind.ANY
            || named.kind == Kind.CLASS
            || declared.parts.contains(named))) {
      return named;
    }
    // A sealed type that became one of its variants leaves a tag that means nothing.
    if (concrete && (tag == null || root.hasTreeForm || declared.kind == Kind.RECORD)) {
      return declared;
    }
    String expected =
        hasVariants ? "one of " + String.join(", ", declared.members) : "a class of the state";
    throw Scalars.expected(expected, tag, path.field(Layout.VARIANT_KEY));
  }

  private void fields(GraphNode node, Map<?, ?> json, Path path) {
    Layout type = node.type.declared();
    if (catalog == null) {
      TreeWriter.refuseUnknownFields(type, json);
    }
    node.values = new Object[type.parts.size()];
    for (int at = 0; at < node.values.length; at++) {
      String name = type.members.get(at);
      node.values[at] =
          json.containsKey(name)
              ? value(type.parts.get(at), json.get(name), path.field(name))
              : MissingFields.valueOf(catalog, type, at, json, path.field(name));
    }
  }

  private GraphNode collection(Layout declared, @Nullable Object json, Path path) {
    Tree.Traits traits = Tree.traits(json);
    String given = traits == null ? null : traits.type;
    if (json instanceof Map<?, ?> wrapper && traits == null) {
      given = wrapper.get(Layout.VARIANT_KEY) instanceof String type ? type : null;
    } else if (given == null && traits != null && (traits.frozen || traits.sorted)) {
      given = traits.frozen ? "@List" : declared.kind == Kind.MAP ? "@TreeMap" : "@TreeSet";
    }
    boolean keeps =
        given != null && (catalog == null || CollectionTypes.fits(catalog, given, declared));
    var node =
        new GraphNode(
            NodeType.named(
                keeps && given != null ? given : CollectionTypes.usualType(declared), root));
    if (json == null
        || (node.type.form() != NodeType.Form.ITEMS
            && node.type.form() != NodeType.Form.PRIMITIVES)) {
      throw Scalars.expected("a list", json, path);
    }
    queue.add(new Unfilled(node, declared, json, path));
    return node;
  }

  private void items(Unfilled next) {
    NodeType type = next.node.type;
    Object json = next.json;
    Tree.Traits traits = Tree.traits(json);
    Object comparator = traits == null ? null : traits.comparator;
    if (json instanceof Map<?, ?> wrapper
        && !(json instanceof Tree.Entries)
        && wrapper.containsKey(JsonReferences.ITEMS_KEY)) {
      comparator = wrapper.get(JsonReferences.COMPARATOR_KEY);
      json = wrapper.get(JsonReferences.ITEMS_KEY);
    }
    if (type.form() == NodeType.Form.PRIMITIVES) {
      if (!(json instanceof List<?> items)) {
        throw Scalars.expected("a list", json, next.path);
      }
      var out = new ByteWriter();
      int index = 0;
      for (Object item : items) {
        Scalars.write(out, type.kind(), item, next.path.index(index++));
      }
      Object array = PrimitiveArrays.allocate(type.kind(), items.size());
      next.node.payload = PrimitiveArrays.read(new ByteReader(out.toByteArray()), array);
      return;
    }
    boolean isMap = type.kind() == Kind.MAP;
    List<Layout> parts = next.declared.parts;
    if (next.declared.kind.compareTo(Kind.MAP) > 0 || parts.size() != (isMap ? 2 : 1)) {
      parts = List.of(any, any);
    }
    List<@Nullable Object> values = new ArrayList<>();
    if (type.head() > 0) {
      values.add(value(any, comparator, next.path.field(JsonReferences.COMPARATOR_KEY)));
    }
    if (isMap && json instanceof Map<?, ?> entries) {
      for (Map.Entry<?, ?> entry : entries.entrySet()) {
        String key = String.valueOf(entry.getKey());
        Path place = next.path.index(key);
        values.add(value(parts.get(0), Scalars.key(parts.get(0).present().kind, key), place));
        values.add(item(parts.get(1), entry.getValue(), place));
      }
    } else if (json instanceof List<?> items) {
      int index = 0;
      for (Object item : items) {
        Path place = next.path.index(index++);
        if (isMap) {
          Map<?, ?> pair = TreeWriter.object(item, place);
          values.add(item(parts.get(0), pair.get("key"), place.field("key")));
          values.add(item(parts.get(1), pair.get("value"), place.field("value")));
        } else {
          values.add(item(parts.get(0), item, place));
        }
      }
    } else {
      throw Scalars.expected(isMap ? "an object" : "a list", json, next.path);
    }
    next.node.values = values.toArray();
  }

  /** Unlike a field, an item is always a reference, and so may be null. */
  private @Nullable Object item(Layout declared, @Nullable Object json, Path path) {
    return json == null ? null : value(declared, json, path);
  }
}
