package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.codec.spi.schema.Tree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a type's name in the graph form means, as far as a schema can tell.
 *
 * @param kind for an array of primitives, that of its items; for a constant, {@code ANY}
 * @param layout that of an enum, a record or a class
 */
record NodeType(String name, Form form, Kind kind, @Nullable Layout layout) {
  /** How a value is written. */
  enum Form {
    SCALAR,
    ENUM,
    CONSTANT,
    RANDOM,
    PRIMITIVES,
    ITEMS,
    FIELDS
  }

  /** Returns the type called {@code name} under the schema of {@code root}. */
  static NodeType named(String name, Layout root) {
    Layout layout = root.declared.get(name);
    if (layout != null && layout.kind != Kind.SEALED && layout.kind != Kind.OPEN) {
      return of(layout);
    } else if (name.startsWith(GraphFormat.CONSTANT)) {
      return new NodeType(name, Form.CONSTANT, Kind.ANY, null);
    } else if (name.endsWith(GraphFormat.ARRAY)) {
      Kind item = GraphFormat.scalar(name.substring(0, name.length() - 2));
      return item != null && item.compareTo(Kind.DOUBLE) <= 0
          ? new NodeType(name, Form.PRIMITIVES, item, null)
          : new NodeType(name, Form.ITEMS, Kind.ARRAY, null);
    } else if (name.startsWith(GraphFormat.CONTAINER)) {
      return new NodeType(name, Form.ITEMS, Container.family(name), null);
    }
    Kind scalar = GraphFormat.scalar(name);
    if (scalar == null) {
      throw unlisted(name);
    }
    return new NodeType(name, scalar == Kind.RANDOM ? Form.RANDOM : Form.SCALAR, scalar, null);
  }

  static NodeType of(Layout layout) {
    return new NodeType(
        layout.name, layout.kind == Kind.ENUM ? Form.ENUM : Form.FIELDS, layout.kind, layout);
  }

  static MalformedData unlisted(String name) {
    return new MalformedData("The data names " + Tree.describe(name) + ", which no state holds");
  }

  Layout declared() {
    return Objects.requireNonNull(layout);
  }

  /** Returns how many of a container's values come before its items. */
  int head() {
    return name.endsWith(GraphFormat.WITH_COMPARATOR) ? 1 : 0;
  }
}
