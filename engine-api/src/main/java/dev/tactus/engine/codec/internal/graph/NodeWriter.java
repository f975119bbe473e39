package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes nodes in the {@link GraphFormat}. */
public final class NodeWriter {
  private final ByteWriter out = new ByteWriter();
  private final Map<String, Integer> names = new HashMap<>();
  private final Map<GraphNode, Integer> numbers = new HashMap<>();
  private final Map<String, Integer> constants = new HashMap<>();
  private final List<GraphNode> nodes = new ArrayList<>();

  private NodeWriter() {}

  public static byte[] write(GraphNode root) {
    var writer = new NodeWriter();
    writer.out.writeAll(GraphFormat.MARK);
    writer.reference(root);
    for (int at = 0; at < writer.nodes.size(); at++) {
      writer.body(writer.nodes.get(at));
    }
    return writer.out.toByteArray();
  }

  private void reference(@Nullable Object value) {
    if (value == null) {
      out.writeByte(0);
    } else if (!(value instanceof GraphNode node)) {
      name(GraphFormat.scalarOf(value).word);
      GraphFormat.writeScalar(out, GraphFormat.scalarOf(value), value);
    } else if (node.type.form() == NodeType.Form.ENUM) {
      name(node.type.name());
      out.writeUnsigned((Integer) node.payload());
    } else {
      Integer known =
          node.type.form() == NodeType.Form.CONSTANT
              ? constants.putIfAbsent(node.type.name(), nodes.size())
              : numbers.putIfAbsent(node, nodes.size());
      if (known != null) {
        out.writeUnsigned(2 * known + 1);
      } else {
        nodes.add(node);
        name(node.type.name());
      }
    }
  }

  private void name(String name) {
    Integer known = names.putIfAbsent(name, names.size() + 1);
    out.writeUnsigned(2 * (known != null ? known : names.size()));
    if (known == null) {
      out.writeString(name);
    }
  }

  private void body(GraphNode node) {
    switch (node.type.form()) {
      case RANDOM -> out.writeAll(((Arc4Random) node.payload()).save());
      case PRIMITIVES -> {
        out.writeUnsigned(PrimitiveArrays.length(node.payload()));
        PrimitiveArrays.write(out, node.payload());
      }
      case ITEMS -> {
        out.writeUnsigned(node.values.length);
        for (Object item : node.values) {
          reference(item);
        }
      }
      default -> {
        for (int at = 0; at < node.values.length; at++) {
          Layout field = node.type.declared().parts.get(at);
          if (field.isPrimitive()) {
            GraphFormat.writeScalar(out, field.kind, Objects.requireNonNull(node.values[at]));
          } else {
            reference(node.values[at]);
          }
        }
      }
    }
  }
}
