package dev.tactus.engine.codec.spi.schema;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a JSON tree into bytes. An error names the place in the tree. */
public final class TreeWriter {
  private final ByteWriter out = new ByteWriter();

  private TreeWriter() {}

  public static byte[] write(Layout type, @Nullable Object tree) {
    var writer = new TreeWriter();
    writer.value(type, tree, Path.ROOT);
    return writer.out.toByteArray();
  }

  private void value(Layout declared, @Nullable Object node, Path path) {
    TreeReader.checkDepth(path.depth());
    Layout type = declared;
    // A call of its own would take stack space that the depth does not count.
    for (; type.kind == Kind.NULLABLE; type = type.parts.get(0)) {
      out.writeBoolean(node != null);
      if (node == null) {
        return;
      }
    }
    switch (type.kind) {
      case ENUM -> out.writeUnsigned(member(type, node, path));
      case ARRAY, LIST, SET -> items(type, node, path);
      case MAP -> map(type, node, path);
      case RECORD, CLASS -> fields(type, object(node, path), path);
      case SEALED -> variant(type, object(node, path), path);
      default -> Scalars.write(out, type.kind, node, path);
    }
  }

  public static Map<?, ?> object(@Nullable Object node, Path path) {
    if (node instanceof Map<?, ?> map) {
      return map;
    }
    throw Scalars.expected("an object", node, path);
  }

  public static int member(Layout type, @Nullable Object node, Path path) {
    int index = node instanceof String name ? type.members.indexOf(name) : -1;
    if (index < 0) {
      throw Scalars.expected("one of " + String.join(", ", type.members), node, path);
    }
    return index;
  }

  private void items(Layout type, @Nullable Object node, Path path) {
    if (!(node instanceof List<?> items)) {
      throw Scalars.expected("a list", node, path);
    }
    if (type.kind == Kind.ARRAY) {
      out.writeUnsigned(items.size());
    } else {
      boolean frozen = node instanceof Tree.Items known && known.traits.frozen;
      out.writeFlaggedLength(items.size(), type.kind == Kind.LIST ? frozen : Tree.sorted(node));
    }
    int index = 0;
    for (Object item : items) {
      Path place = path.index(index++);
      if (type.kind == Kind.MAP) {
        value(type.parts.get(0), object(item, place).get("key"), place.field("key"));
        value(type.parts.get(1), object(item, place).get("value"), place.field("value"));
      } else {
        value(type.parts.get(0), item, place);
      }
    }
  }

  private void map(Layout type, @Nullable Object node, Path path) {
    Layout keyType = type.parts.get(0);
    if (!keyType.isPlainKey()) {
      items(type, node, path);
      return;
    }
    Map<?, ?> entries = object(node, path);
    out.writeFlaggedLength(entries.size(), Tree.sorted(node));
    for (var entry : entries.entrySet()) {
      String key = String.valueOf(entry.getKey());
      Path place = path.index(key);
      value(keyType, Scalars.key(keyType.kind, key), place);
      value(type.parts.get(1), entry.getValue(), place);
    }
  }

  private void variant(Layout type, Map<?, ?> fields, Path path) {
    int index = member(type, fields.get(Layout.VARIANT_KEY), path.field(Layout.VARIANT_KEY));
    out.writeUnsigned(index);
    Layout variant = type.parts.get(index);
    if (variant.kind == Kind.ENUM) {
      value(variant, fields.get(Layout.CONSTANT_KEY), path.field(Layout.CONSTANT_KEY));
    } else {
      fields(variant, fields, path);
    }
  }

  private void fields(Layout type, Map<?, ?> fields, Path path) {
    refuseUnknownFields(type, fields);
    refuseMissingFields(type, fields, path);
    for (int at = 0; at < type.parts.size(); at++) {
      String name = type.members.get(at);
      value(type.parts.get(at), fields.get(name), path.field(name));
    }
  }

  /** Apart, because the JIT would give each level of the recursion stack space for the message. */
  private static void refuseMissingFields(Layout type, Map<?, ?> fields, Path path) {
    for (int at = 0; at < type.parts.size(); at++) {
      String name = type.members.get(at);
      if (!fields.containsKey(name) && type.parts.get(at).kind != Kind.NULLABLE) {
        throw new MalformedData(path.field(name) + " is missing");
      }
    }
  }

  public static void refuseUnknownFields(Layout type, Map<?, ?> fields) {
    for (Object name : fields.keySet()) {
      if (!type.members.contains(name)
          && !Layout.VARIANT_KEY.equals(name)
          && !Layout.ID_KEY.equals(name)) {
        String known = String.join(", ", type.members);
        throw new MalformedData(
            type.name + " has no field " + Tree.describe(name) + ". Its fields are: " + known);
      }
    }
  }
}
