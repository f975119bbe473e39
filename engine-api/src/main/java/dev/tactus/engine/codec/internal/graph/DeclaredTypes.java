package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks that collections hold what their fields declare. A field's own type is checked when it is
 * set, but the JVM knows nothing of type arguments, on which the tree form's code relies.
 */
final class DeclaredTypes {
  /** A shared collection is checked once against each declaration. */
  private final Map<Layout, Set<GraphNode>> checked = new HashMap<>();

  private DeclaredTypes() {}

  static void check(List<GraphNode> nodes) {
    var types = new DeclaredTypes();
    for (GraphNode node : nodes) {
      if (node.type.form() == NodeType.Form.FIELDS) {
        Layout owner = node.type.declared();
        for (int at = 0; at < node.values.length; at++) {
          Layout field = owner.parts.get(at).present();
          if (node.values[at] instanceof GraphNode part
              && part.type.form() == NodeType.Form.ITEMS
              && !types.fits(part, field)) {
            throw new MalformedData(
                owner.name + "." + owner.members.get(at) + " holds what is no " + field.name);
          }
        }
      }
    }
  }

  private boolean fits(@Nullable Object value, Layout declared) {
    if (!(value instanceof GraphNode node)) {
      return value == null || GraphFormat.scalarOf(value) == declared.kind;
    }
    return switch (node.type.form()) {
      case ITEMS -> node.type.kind() == declared.kind && itemsFit(node, declared);
      case PRIMITIVES ->
          declared.kind == Kind.ARRAY && declared.parts.get(0).kind == node.type.kind();
      case RANDOM -> declared.kind == Kind.RANDOM;
      // The tree form's code checks the class of each object that may have a subclass.
      case CONSTANT -> declared.kind.compareTo(Kind.SEALED) >= 0;
      default ->
          declared.equals(node.type.layout())
              || (declared.kind == Kind.SEALED && declared.parts.contains(node.type.layout()))
              || (node.type.kind() == Kind.CLASS
                  && (declared.kind == Kind.CLASS || declared.kind == Kind.SEALED));
    };
  }

  private boolean itemsFit(GraphNode node, Layout declared) {
    if (checked.computeIfAbsent(declared, unused -> new HashSet<>()).add(node)) {
      for (int at = node.type.head(); at < node.values.length; at++) {
        Layout item = declared.parts.get((at - node.type.head()) % declared.parts.size());
        if (!fits(node.values[at], item.present())) {
          return false;
        }
      }
    }
    return true;
  }
}
