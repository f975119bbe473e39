package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.codec.spi.schema.Tree;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes of the graph form into nodes, by the schema alone. Each node and each value takes a
 * byte or more, so the size of the data bounds the memory used.
 */
public final class GraphReader {
  private final Layout root;
  private final ByteReader in;
  private final List<NodeType> types = new ArrayList<>();
  private final List<GraphNode> nodes = new ArrayList<>();

  private GraphReader(Layout root, ByteReader in) {
    this.root = root;
    this.in = in;
  }

  /** Returns the node of the root. */
  public static GraphNode read(Layout root, ByteReader in) {
    if (!in.hasNext(GraphFormat.MARK)) {
      throw new MalformedData("The data is no snapshot of " + root.name);
    }
    in.readAll(new byte[GraphFormat.MARK.length]);
    var reader = new GraphReader(root, in);
    if (!(reader.reference() instanceof GraphNode first && root.equals(first.type.layout()))) {
      throw new MalformedData("The data does not begin with " + root.name);
    }
    for (int at = 0; at < reader.nodes.size(); at++) {
      reader.body(reader.nodes.get(at));
    }
    return first;
  }

  private @Nullable Object reference() {
    int tag = in.readUnsigned();
    if (tag == 0) {
      return null;
    }
    int number = (tag - 1) >> 1;
    if (tag % 2 == 1 ? number >= nodes.size() : number > types.size()) {
      throw new MalformedData("The data refers to an object or a type that it has not named");
    }
    if (tag % 2 == 1) {
      return nodes.get(number);
    }
    if (number == types.size()) {
      types.add(NodeType.named(in.readString(), root));
    }
    NodeType type = types.get(number);
    if (type.form() == NodeType.Form.SCALAR) {
      return GraphFormat.readScalar(in, type.kind());
    }
    var node = new GraphNode(type);
    if (type.form() == NodeType.Form.ENUM) {
      node.payload = in.readIndex(type.declared().members.size());
    } else {
      nodes.add(node);
    }
    return node;
  }

  private void body(GraphNode node) {
    NodeType type = node.type;
    switch (type.form()) {
      case RANDOM -> node.payload = random();
      case PRIMITIVES ->
          node.payload =
              PrimitiveArrays.read(in, PrimitiveArrays.allocate(type.kind(), in.readLength()));
      case ITEMS -> {
        int count = in.readLength();
        if (count < type.head() || (type.kind() == Kind.MAP && count % 2 != type.head())) {
          throw new MalformedData(Tree.describe(type.name()) + " cannot have " + count + " parts");
        }
        node.values = new Object[count];
        for (int at = 0; at < count; at++) {
          node.values[at] = reference();
        }
      }
      case FIELDS -> {
        List<Layout> fields = type.declared().parts;
        node.values = new Object[fields.size()];
        for (int at = 0; at < fields.size(); at++) {
          Layout field = fields.get(at);
          node.values[at] =
              field.isPrimitive() ? GraphFormat.readScalar(in, field.kind) : reference();
        }
      }
      default -> {}
    }
  }

  private Arc4Random random() {
    try {
      return Values.readRandom(in);
    } catch (RuntimeException e) {
      throw Values.malformed(e);
    }
  }
}
