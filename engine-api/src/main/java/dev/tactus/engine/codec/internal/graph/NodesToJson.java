package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.codec.spi.schema.Tree;
import dev.tactus.engine.codec.spi.schema.TreeReader;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns nodes into JSON's maps and lists, which refer to each other as the objects did. {@link
 * JsonReferences} makes a tree of them.
 */
public final class NodesToJson {
  static final String STATIC_KEY = "$constant";

  private record Unfilled(GraphNode node, Layout declared, Object json) {}

  private final Layout any = Layout.parse("schema 2 any");
  private final Map<GraphNode, Object> made = new HashMap<>();
  private final Set<GraphNode> shared = new HashSet<>();
  private final List<Unfilled> queue = new ArrayList<>();

  private NodesToJson() {}

  /**
   * Reads either form. Hands each object to {@code edit} with its type's name, inner ones first.
   */
  public static @Nullable Object read(
      Layout root, byte[] bytes, BiConsumer<String, Map<String, @Nullable Object>> edit) {
    if (!GraphFormat.isUsedBy(root, bytes)) {
      return TreeReader.read(root, bytes, edit);
    }
    var in = new ByteReader(bytes);
    GraphNode first = GraphReader.read(root, in);
    in.expectEnd();
    var converter = new NodesToJson();
    converter.findShared(first);
    Object json = converter.json(first, root);
    for (int at = 0; at < converter.queue.size(); at++) {
      converter.fill(converter.queue.get(at));
    }
    for (int at = converter.queue.size() - 1; at >= 0; at--) {
      if (converter.queue.get(at).json instanceof Tree.Fields fields) {
        edit.accept(fields.type.name, fields);
      }
    }
    return json;
  }

  private void findShared(GraphNode root) {
    Set<GraphNode> met = new HashSet<>(List.of(root));
    for (var open = new ArrayDeque<>(met); !open.isEmpty(); ) {
      for (Object value : open.remove().values) {
        if (value instanceof GraphNode part) {
          (met.add(part) ? open : shared).add(part);
        }
      }
    }
  }

  private @Nullable Object json(@Nullable Object value, Layout place) {
    Layout declared = place.present();
    if (!(value instanceof GraphNode node)) {
      return value == null ? null : scalar(value, declared);
    }
    Object json = made.get(node);
    if (json == null) {
      json = begin(node, declared);
      if (shared.contains(node)) {
        made.put(node, json);
        Tree.Traits traits = Tree.traits(json);
        if (traits != null) {
          traits.shared = true;
        }
      }
    }
    return json;
  }

  private Object scalar(Object value, Layout declared) {
    Kind kind = GraphFormat.scalarOf(value);
    Object plain =
        switch (kind) {
          case BYTE, SHORT -> ((Number) value).intValue();
          case CHAR -> value.toString();
          case PLAYER -> ((PlayerId) value).value();
          default -> value;
        };
    boolean obvious =
        declared.kind == Kind.ANY
            && (kind == Kind.STRING || kind == Kind.INT || kind == Kind.BOOLEAN);
    return kind == declared.kind || obvious ? plain : tagged(kind.word, plain);
  }

  private Tree.Fields tagged(String type, Object value) {
    var fields = new Tree.Fields(any);
    fields.put(Layout.VARIANT_KEY, type);
    fields.put(Layout.CONSTANT_KEY, value);
    return fields;
  }

  private Object begin(GraphNode node, Layout declared) {
    NodeType type = node.type;
    switch (type.form()) {
      case CONSTANT -> {
        return Map.of(STATIC_KEY, type.name().substring(1));
      }
      case ENUM -> {
        String constant = type.declared().members.get((Integer) node.payload());
        return declared.equals(type.layout()) ? constant : tagged(tag(node, declared), constant);
      }
      case RANDOM -> {
        String state = Base64.getEncoder().encodeToString(((Arc4Random) node.payload()).save());
        return declared.kind == Kind.RANDOM && !shared.contains(node)
            ? state
            : tagged(type.name(), state);
      }
      case FIELDS -> {
        var fields = new Tree.Fields(type.declared());
        if (!declared.equals(type.layout())) {
          fields.put(Layout.VARIANT_KEY, tag(node, declared));
        }
        queue.add(new Unfilled(node, declared, fields));
        return fields;
      }
      default -> {
        Object json = hasPlainKeys(node, declared) ? new Tree.Entries() : new Tree.Items();
        Tree.Traits traits = Objects.requireNonNull(Tree.traits(json));
        traits.type = type.name();
        traits.sorted = Container.isSorted(type.name());
        traits.unusualType =
            type.name().equals(CollectionTypes.usualType(declared)) ? null : type.name();
        queue.add(new Unfilled(node, declared, json));
        return json;
      }
    }
  }

  private static String tag(GraphNode node, Layout declared) {
    boolean hasVariants = declared.kind == Kind.SEALED || declared.kind == Kind.OPEN;
    int variant = hasVariants ? declared.parts.indexOf(node.type.declared()) : -1;
    return variant < 0 ? node.type.name() : declared.members.get(variant);
  }

  private static boolean hasPlainKeys(GraphNode node, Layout declared) {
    if (node.type.kind() != Kind.MAP
        || declared.kind != Kind.MAP
        || !declared.parts.get(0).isPlainKey()) {
      return false;
    }
    Layout keyType = declared.parts.get(0);
    for (int at = node.type.head(); at < node.values.length; at += 2) {
      Object key = node.values[at];
      boolean plain =
          key instanceof GraphNode constant
              ? keyType.equals(constant.type.layout())
              : key != null && GraphFormat.scalarOf(key) == keyType.kind;
      // A key such as "$ref" would be taken for a reference.
      if (!plain || (key instanceof String text && text.startsWith("$"))) {
        return false;
      }
    }
    return true;
  }

  private void fill(Unfilled next) {
    GraphNode node = next.node;
    if (next.json instanceof Tree.Fields fields) {
      for (int at = 0; at < node.values.length; at++) {
        fields.put(fields.type.members.get(at), json(node.values[at], fields.type.parts.get(at)));
      }
      return;
    }
    if (node.type.form() == NodeType.Form.PRIMITIVES) {
      primitives(node, (Tree.Items) next.json);
      return;
    }
    boolean isMap = node.type.kind() == Kind.MAP;
    List<Layout> parts = next.declared.parts;
    Kind kind = next.declared.kind;
    if (isMap ? kind != Kind.MAP : kind != Kind.LIST && kind != Kind.SET && kind != Kind.ARRAY) {
      parts = List.of(any, any);
    }
    if (node.type.head() > 0) {
      Objects.requireNonNull(Tree.traits(next.json)).comparator = json(node.values[0], any);
    }
    for (int at = node.type.head(); at < node.values.length; at++) {
      Object item = json(node.values[at], parts.get(0));
      Object value = isMap ? json(node.values[++at], parts.get(1)) : null;
      if (next.json instanceof Tree.Entries entries) {
        entries.put(String.valueOf(item), value);
      } else if (isMap) {
        var pair = new Tree.Fields(any);
        pair.put("key", item);
        pair.put("value", value);
        ((Tree.Items) next.json).add(pair);
      } else {
        ((Tree.Items) next.json).add(item);
      }
    }
  }

  private static void primitives(GraphNode node, Tree.Items items) {
    var out = new ByteWriter();
    out.writeUnsigned(PrimitiveArrays.length(node.payload()));
    PrimitiveArrays.write(out, node.payload());
    Layout array = Layout.parse("schema 1 array<" + node.type.kind().word + ">");
    items.addAll((List<?>) Objects.requireNonNull(TreeReader.read(array, out.toByteArray())));
  }
}
