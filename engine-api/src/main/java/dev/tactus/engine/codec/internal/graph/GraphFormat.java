package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of the graph form: {@link #MARK}, a reference to the root, and then the body of each
 * object in the order of first mention. So no reader or writer recurses, and an object's first
 * mention is on a shortest path to it.
 *
 * <p>A reference is an unsigned number. 0 is null. An odd one is {@code 2n + 1} for the object that
 * was mentioned {@code n}th. An even one is {@code 2t + 2} for a new value of the type that was
 * named {@code t}th, and the name follows if this is its first use:
 *
 * <ul>
 *   <li>{@code int}, {@code string} and the schema's other scalars: the value follows at once.
 *   <li>An enum of the schema: its constant's position follows at once.
 *   <li>{@code =Vec.ZERO}: a static constant. It counts as an object, and has no body.
 *   <li>A class or a record of the schema: the body is its fields, primitives as in the tree form
 *       and all others as references.
 *   <li>{@code random}, or {@code int[]} and the like: the body is as in the tree form.
 *   <li>{@code Unit[]}, or {@code @ArrayList} and the like: the body is a count and as many
 *       references. A map has keys and values in turn. If the name ends with {@code +}, a
 *       comparator comes first.
 * </ul>
 */
public final class GraphFormat {
  /** No number or text of the tree form begins so. A tree that does is written as a graph. */
  @SuppressWarnings("MutablePublicArray")
  public static final byte[] MARK = {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 'G'};

  static final String CONSTANT = "=";
  static final String CONTAINER = "@";
  static final String ARRAY = "[]";
  static final String WITH_COMPARATOR = "+";

  private GraphFormat() {}

  /** Returns whether {@code bytes}, which have the schema of {@code root}, are in this form. */
  public static boolean isUsedBy(Layout root, byte[] bytes) {
    return root.kind == Kind.CLASS && (!root.hasTreeForm || new ByteReader(bytes).hasNext(MARK));
  }

  /** Returns the scalar that a word of the schema names, {@code random} included. */
  static @Nullable Kind scalar(String word) {
    for (Kind kind : Kind.values()) {
      if (kind.compareTo(Kind.RANDOM) <= 0 && kind.word.equals(word)) {
        return kind;
      }
    }
    return null;
  }

  static Kind scalarOf(Object value) {
    if (value instanceof Integer) {
      return Kind.INT;
    } else if (value instanceof String) {
      return Kind.STRING;
    } else if (value instanceof Double) {
      return Kind.DOUBLE;
    } else if (value instanceof PlayerId) {
      return Kind.PLAYER;
    } else if (value instanceof Long) {
      return Kind.LONG;
    } else if (value instanceof Boolean) {
      return Kind.BOOLEAN;
    } else if (value instanceof Float) {
      return Kind.FLOAT;
    } else if (value instanceof Byte) {
      return Kind.BYTE;
    }
    return value instanceof Short ? Kind.SHORT : Kind.CHAR;
  }

  static void writeScalar(ByteWriter out, Kind kind, Object value) {
    switch (kind) {
      case BOOLEAN -> out.writeBoolean((Boolean) value);
      case BYTE -> out.writeByte((Byte) value);
      case SHORT -> out.writeInt((Short) value);
      case CHAR -> out.writeUnsigned((Character) value);
      case INT -> out.writeInt((Integer) value);
      case LONG -> out.writeLong((Long) value);
      case FLOAT -> out.writeFloat((Float) value);
      case DOUBLE -> out.writeDouble((Double) value);
      case STRING -> out.writeString((String) value);
      default -> out.writeInt(((PlayerId) value).value());
    }
  }

  static Object readScalar(ByteReader in, Kind kind) {
    return switch (kind) {
      case BOOLEAN -> in.readBoolean();
      case BYTE -> (byte) in.readByte();
      case SHORT -> in.readShort();
      case CHAR -> in.readChar();
      case INT -> in.readInt();
      case LONG -> in.readLong();
      case FLOAT -> in.readFloat();
      case DOUBLE -> in.readDouble();
      case STRING -> in.readString();
      default -> new PlayerId(in.readInt());
    };
  }
}
