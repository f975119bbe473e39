package dev.tactus.engine.codec.spi.schema;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.Maps;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.rng.Arc4Random;
import java.util.Base64;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns bytes into a JSON tree. */
public final class TreeReader {
  private static final Layout PAIR = new Layout(Kind.RECORD, "entry", "", Map.of());

  private static final int PREVIEW_NODES = 64;

  final ByteReader in;
  private final BiConsumer<String, Map<String, @Nullable Object>> edit;

  /** A stored schema is as untrusted as the bytes, and could make objects out of no bytes. */
  private long objectsLeft;

  /** How many more nodes join the tree. The rest are read and let go. */
  private long nodesToKeep = Long.MAX_VALUE;

  TreeReader(byte[] bytes) {
    this(bytes, (name, fields) -> {});
  }

  private TreeReader(byte[] bytes, BiConsumer<String, Map<String, @Nullable Object>> edit) {
    this.in = new ByteReader(bytes);
    this.edit = edit;
    objectsLeft = 10_000 + 4L * bytes.length;
  }

  public static @Nullable Object read(Layout type, byte[] bytes) {
    return read(type, bytes, (name, fields) -> {});
  }

  /** Hands each object to {@code edit}, with its type's name, as soon as it is read. */
  public static @Nullable Object read(
      Layout type, byte[] bytes, BiConsumer<String, Map<String, @Nullable Object>> edit) {
    var reader = new TreeReader(bytes, edit);
    Object tree = reader.value(type, 0);
    reader.in.expectEnd();
    return tree;
  }

  /** Reads the next value whole, and returns no more of it than a message could show. */
  @Nullable Object preview(Layout type) {
    nodesToKeep = PREVIEW_NODES;
    return value(type, 0);
  }

  String key(Layout map) {
    return String.valueOf(value(map.parts.get(0), 0));
  }

  int length(Layout collection) {
    return collection.kind == Kind.ARRAY ? in.readLength() : in.readFlaggedLength();
  }

  void countObject() {
    if (--objectsLeft < 0) {
      throw new MalformedData("The schema makes more objects than the data can hold");
    }
  }

  static void checkDepth(int depth) {
    if (depth > Tree.MAX_DEPTH) {
      throw new MalformedData("The data nests over " + Tree.MAX_DEPTH + " deep");
    }
  }

  private boolean keepsNext() {
    return nodesToKeep-- > 0;
  }

  private @Nullable Object value(Layout type, int depth) {
    checkDepth(depth);
    return switch (type.kind) {
      case NULLABLE -> in.readBoolean() ? value(type.parts.get(0), depth + 1) : null;
      case ARRAY, LIST, SET -> items(type, depth + 1);
      case MAP ->
          type.parts.get(0).isPlainKey() ? entries(type, depth + 1) : items(type, depth + 1);
      case RECORD, CLASS -> fields(new Tree.Fields(type), depth + 1);
      case SEALED -> variant(type, depth + 1);
      default -> leaf(type);
    };
  }

  /** Apart, because the JIT would give each level of the recursion stack space for all of these. */
  private Object leaf(Layout type) {
    return switch (type.kind) {
      case BOOLEAN -> in.readBoolean();
      case BYTE -> (int) (byte) in.readByte();
      case SHORT -> (int) in.readShort();
      case CHAR -> String.valueOf(in.readChar());
      case INT, PLAYER -> in.readInt();
      case LONG -> in.readLong();
      case FLOAT -> in.readFloat();
      case DOUBLE -> in.readDouble();
      case STRING -> in.readString();
      case RANDOM -> random();
      case ANY, OPEN -> throw new MalformedData("The schema has an open type in a tree");
      default -> type.members.get(in.readIndex(type.members.size()));
    };
  }

  private String random() {
    byte[] state = new byte[Arc4Random.STATE_BYTES];
    in.readAll(state);
    return Base64.getEncoder().encodeToString(state);
  }

  private Tree.Items items(Layout type, int depth) {
    var items = new Tree.Items();
    boolean flag = type.kind != Kind.ARRAY && in.peekFlag();
    items.traits.frozen = flag && type.kind == Kind.LIST;
    items.traits.sorted = flag && type.kind != Kind.LIST;
    for (int left = length(type); left > 0; left--) {
      boolean kept = keepsNext();
      Object item = value(type.parts.get(0), depth);
      if (type.kind == Kind.MAP) {
        var pair = new Tree.Fields(PAIR);
        pair.put("key", item);
        pair.put("value", value(type.parts.get(1), depth));
        item = pair;
      }
      if (kept) {
        items.add(item);
      }
    }
    return items;
  }

  private Tree.Entries entries(Layout type, int depth) {
    var entries = new Tree.Entries();
    entries.traits.sorted = in.peekFlag();
    int length = in.readFlaggedLength();
    for (int at = 0; at < length; at++) {
      boolean kept = keepsNext();
      String key = key(type);
      Object value = value(type.parts.get(1), depth);
      if (kept) {
        entries.put(key, value);
        Maps.distinct(entries.size(), at + 1, type.name);
      }
    }
    return entries;
  }

  private Tree.Fields variant(Layout type, int depth) {
    int index = in.readIndex(type.parts.size());
    var fields = new Tree.Fields(type.parts.get(index));
    fields.put(Layout.VARIANT_KEY, type.members.get(index));
    if (fields.type.kind != Kind.ENUM) {
      return fields(fields, depth);
    }
    fields.put(Layout.CONSTANT_KEY, value(fields.type, depth));
    return fields;
  }

  private Tree.Fields fields(Tree.Fields fields, int depth) {
    countObject();
    Layout type = fields.type;
    for (int at = 0; at < type.parts.size(); at++) {
      boolean kept = keepsNext();
      Object value = value(type.parts.get(at), depth);
      if (kept) {
        fields.put(type.members.get(at), value);
      }
    }
    edit.accept(type.name, fields);
    return fields;
  }
}
