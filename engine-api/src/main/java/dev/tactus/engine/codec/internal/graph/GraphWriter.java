package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.IdentityTable;
import dev.tactus.engine.codec.internal.Lists;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.internal.StateAdvice;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.rng.Arc4Random;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Walks a state breadth first, and writes the {@link GraphFormat}. Good for one state. */
public final class GraphWriter {
  private enum Purpose {
    BYTES,
    /** The bytes of the constants themselves, with null for what no state could hold. */
    CONSTANTS,
    HASH,
    /** A hash of a state that has the tree form, which takes any of the JDK's lists. */
    TREE,
    /** A hash of one object, with the identities of those that it refers to. */
    SHALLOW
  }

  private final TypeCatalog catalog;
  private final ByteWriter out;
  private final Purpose purpose;
  private final IdentityTable objects;

  // By an object's number. A constant has no type.
  private @Nullable HeldType[] types;
  private String[] fields;

  /** By a type's id: the reference that stands for a new value of it, or 0. */
  private final int[] tags;

  private int names;
  private @Nullable String sharing;

  private GraphWriter(TypeCatalog catalog, ByteWriter out, Purpose purpose) {
    this.catalog = catalog;
    this.out = out;
    this.purpose = purpose;
    int expected = purpose == Purpose.SHALLOW ? 0 : catalog.objectsHint;
    objects = new IdentityTable(expected);
    types = new HeldType[expected + 1];
    fields = new String[expected + 1];
    tags = new int[catalog.size()];
  }

  public static GraphWriter forBytes(TypeCatalog catalog, ByteWriter out) {
    return new GraphWriter(catalog, out, Purpose.BYTES);
  }

  /** Writes bytes that differ only where the hashes of two states must. */
  public static GraphWriter forHash(TypeCatalog catalog) {
    return new GraphWriter(catalog, new ByteWriter(catalog.bytesHint), Purpose.HASH);
  }

  public static GraphWriter forInspection(TypeCatalog catalog, boolean isTree) {
    return isTree ? new GraphWriter(catalog, new ByteWriter(), Purpose.TREE) : forHash(catalog);
  }

  static int shallowHash(TypeCatalog catalog, Object value) {
    var writer = new GraphWriter(catalog, new ByteWriter(), Purpose.SHALLOW);
    HeldType type = catalog.typeOf(value);
    if (type != null) {
      writer.body(type, value, "");
    }
    return writer.out.hash();
  }

  /** Writes the mark, a count, each constant's name and a reference to it, and the bodies. */
  public static byte[] constantsToBytes(TypeCatalog catalog) {
    var writer = new GraphWriter(catalog, new ByteWriter(), Purpose.CONSTANTS);
    Map<String, Object> constants = catalog.constants().byName;
    writer.out.writeAll(GraphFormat.MARK);
    writer.out.writeUnsigned(constants.size());
    constants.forEach(
        (name, value) -> {
          writer.out.writeString(name);
          writer.reference(value, name);
        });
    writer.bodies();
    return writer.out.toByteArray();
  }

  public ByteWriter out() {
    return out;
  }

  public void write(Object root) {
    int start = out.size();
    out.writeAll(GraphFormat.MARK);
    reference(root, catalog.root().name);
    if (types[0] == null || types[0].index != 0) {
      throw new UnsupportedState(catalog.root().name, "is a subclass or a constant here.");
    }
    bodies();
    catalog.objectsHint = objects.size() + objects.size() / 8;
    catalog.bytesHint = out.size() - start + 64;
  }

  private void bodies() {
    for (int at = 0; at < objects.size(); at++) {
      HeldType type = types[at];
      if (type != null) {
        body(type, objects.get(at), fields[at]);
      }
    }
  }

  /** Writes a reference that {@code field} holds, itself or in a collection. */
  @SuppressWarnings("EnumOrdinal") // The schema lists the constants in this order.
  public void reference(@Nullable Object value, String field) {
    if (value == null) {
      out.writeByte(0);
      return;
    }
    HeldType type = catalog.typeOf(value);
    if (type != null && type.role == HeldType.Role.SCALAR) {
      name(type);
      GraphFormat.writeScalar(out, type.kind, value);
    } else if (type != null && type.role == HeldType.Role.ENUM) {
      name(type);
      out.writeUnsigned(((Enum<?>) value).ordinal());
    } else if (purpose == Purpose.CONSTANTS && type == null) {
      out.writeByte(0);
    } else if (purpose == Purpose.SHALLOW) {
      out.writeFixedInt(System.identityHashCode(value));
    } else {
      object(value, type, field);
    }
  }

  private void object(Object value, @Nullable HeldType listed, String field) {
    String constant = purpose == Purpose.CONSTANTS ? null : catalog.constants().nameOf(value);
    if (constant == null && listed != null && !catalog.hasIdentity(listed, value)) {
      objects.append(value);
    } else {
      int known = objects.addIfAbsent(value);
      if (known >= 0) {
        if (sharing == null) {
          sharing = field + " holds the same object as " + fields[known];
        }
        out.writeUnsigned(2 * known + 1);
        return;
      }
    }
    HeldType type = constant != null ? null : listed != null ? listed : unlisted(value, field);
    int number = objects.size() - 1;
    if (number == types.length) {
      types = Arrays.copyOf(types, 2 * number);
      fields = Arrays.copyOf(fields, 2 * number);
    }
    types[number] = type;
    fields[number] = field;
    if (type != null) {
      name(type);
    } else {
      sharing = sharing != null ? sharing : field + " holds the static " + constant;
      out.writeUnsigned(2 * ++names);
      out.writeString(GraphFormat.CONSTANT + constant);
    }
  }

  private HeldType unlisted(Object value, String field) {
    if (purpose == Purpose.TREE && Lists.isView(value)) {
      return catalog.named(GraphFormat.CONTAINER + Containers.ARRAY_LIST);
    }
    throw new UnsupportedState(field, "holds " + StateAdvice.onHolding(value.getClass().getName()));
  }

  private void name(HeldType exact) {
    HeldType type =
        purpose == Purpose.BYTES || purpose == Purpose.CONSTANTS ? exact : exact.hashedAs;
    int tag = tags[type.id];
    if (tag != 0) {
      out.writeUnsigned(tag);
    } else {
      tags[type.id] = 2 * ++names;
      out.writeUnsigned(2 * names);
      out.writeString(type.name);
    }
  }

  private void body(HeldType type, Object value, String field) {
    switch (type.role) {
      case CLASS, RECORD -> catalog.code.writeFields(type.index, this, value);
      case RANDOM -> out.writeAll(((Arc4Random) value).save());
      case PRIMITIVES -> {
        out.writeUnsigned(PrimitiveArrays.length(value));
        PrimitiveArrays.write(out, value);
      }
      default -> {
        @Nullable Object[] items =
            type.role == HeldType.Role.ARRAY ? (Object[]) value : type.container().parts(value);
        out.writeUnsigned(items.length);
        for (Object item : items) {
          reference(item, field);
        }
      }
    }
  }

  /** Says which field first held an object that is also elsewhere, or returns null. */
  public @Nullable String sharing() {
    return sharing;
  }

  public void forEachMutable(BiConsumer<Object, String> action) {
    for (int at = 0; at < objects.size(); at++) {
      HeldType type = types[at];
      Object value = objects.get(at);
      if (type != null
          && !type.immutable
          && !type.isMadeWhole()
          && catalog.hasIdentity(type, value)) {
        action.accept(value, fields[at]);
      }
    }
  }

  public void checkConstants() {
    IdentityHashMap<Object, String> used = new IdentityHashMap<>();
    for (int at = 0; at < objects.size(); at++) {
      if (types[at] == null) {
        used.put(objects.get(at), fields[at]);
      }
    }
    catalog.constants().checkUnchanged(used);
  }

  public void dropTransients() {
    for (int at = 0; at < objects.size(); at++) {
      HeldType type = types[at];
      if (type != null && type.role == HeldType.Role.CLASS) {
        catalog.code.dropTransients(type.index, objects.get(at));
      }
    }
  }
}
