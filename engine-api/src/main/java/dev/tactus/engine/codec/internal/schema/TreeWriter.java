package dev.tactus.engine.codec.internal.schema;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.engine.codec.internal.schema.Layout.Kind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a JSON tree into bytes. An error names the place in the tree. */
public final class TreeWriter {
  private final ByteWriter out = new ByteWriter();

  /** Gives new fields their values in a migration. Null when the tree must match exactly. */
  private final @Nullable Codec<?> defaults;

  private TreeWriter(@Nullable Codec<?> defaults) {
    this.defaults = defaults;
  }

  public static byte[] write(Layout type, @Nullable Object tree) {
    return new TreeWriter(null).root(type, tree);
  }

  /** Writes a tree that was read under another schema. */
  public static byte[] migrate(Layout type, @Nullable Object tree, Codec<?> defaults) {
    return new TreeWriter(defaults).root(type, tree);
  }

  private byte[] root(Layout type, @Nullable Object tree) {
    value(type, tree, Path.ROOT);
    return out.toByteArray();
  }

  private void value(Layout type, @Nullable Object node, Path path) {
    if (path.depth() > Tree.MAX_DEPTH) {
      throw new MalformedData(path + " nests over " + Tree.MAX_DEPTH + " deep");
    }
    switch (type.kind) {
      case NULLABLE -> {
        out.writeBoolean(node != null);
        if (node != null) {
          value(type.parts.get(0), node, path);
        }
      }
      case ENUM -> out.writeUnsigned(member(type, node, path));
      case ARRAY, LIST, SET -> items(type, node, path);
      case MAP -> map(type, node, path);
      case RECORD, CLASS -> fields(type, object(node, path), path);
      case SEALED -> variant(type, object(node, path), path);
      default -> Scalars.write(out, type.kind, node, path);
    }
  }

  private static Map<?, ?> object(@Nullable Object node, Path path) {
    if (node instanceof Map<?, ?> map) {
      return map;
    }
    throw Scalars.expected("an object", node, path);
  }

  private static int member(Layout type, @Nullable Object node, Path path) {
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
      boolean frozen = node instanceof Tree.Items known && known.frozen;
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
    if (defaults == null) {
      for (Object name : fields.keySet()) {
        if (!type.members.contains(name) && !Layout.VARIANT_KEY.equals(name)) {
          String known = String.join(", ", type.members);
          throw new MalformedData(
              type.name + " has no field " + Tree.describe(name) + ". Its fields are: " + known);
        }
      }
    }
    int start = out.size();
    for (int at = 0; at < type.parts.size(); at++) {
      String name = type.members.get(at);
      if (fields.containsKey(name)) {
        value(type.parts.get(at), fields.get(name), path.field(name));
      } else {
        missing(type, at, fields, start, path.field(name));
      }
    }
  }

  private void missing(Layout owner, int index, Map<?, ?> fields, int start, Path path) {
    Layout type = owner.parts.get(index);
    String name = owner.members.get(index);
    if (defaults != null && fields instanceof Tree.Fields old) {
      refuseRename(owner, name, type, old);
    }
    String advice = " is new and has no default. Initialise it, or set it with Migration.change.";
    try {
      if (defaults != null
          && defaults.writeDefault(
              out, owner.name + "." + name, new ByteReader(out.bytesFrom(start)))) {
        return;
      }
    } catch (RuntimeException e) {
      throw new MalformedData(path + advice, e);
    }
    if (type.kind != Kind.NULLABLE) {
      throw new MalformedData(path + (defaults == null ? " is missing" : advice));
    }
    out.writeBoolean(false);
  }

  /** Giving a renamed field its default would lose the data without a word. */
  private static void refuseRename(Layout owner, String added, Layout type, Tree.Fields old) {
    for (int at = 0; at < old.type.parts.size(); at++) {
      String lost = old.type.members.get(at);
      if (old.type.parts.get(at).name.equals(type.name)
          && old.containsKey(lost)
          && !owner.members.contains(lost)) {
        String step = "(\"" + old.type.name + "\", \"" + lost + "\"";
        throw new MalformedData(
            owner.name
                + (" lost " + lost + " and gained " + added + ", of the same type.")
                + (" Say which is meant: Migration.rename" + step + ", \"" + added + "\")")
                + (" or Migration.drop" + step + ")."));
      }
    }
  }
}
