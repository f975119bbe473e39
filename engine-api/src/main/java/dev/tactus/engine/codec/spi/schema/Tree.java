package dev.tactus.engine.codec.spi.schema;

import dev.tactus.engine.codec.internal.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes of a decoded value: plain maps and lists that remember what JSON cannot say. */
public final class Tree {
  /**
   * Leaves room for the deepest value that a codec writes. A level takes up to 800 bytes of a
   * thread's stack, which has a megabyte.
   */
  static final int MAX_DEPTH = 4 * Values.MAX_DEPTH;

  private static final int SHOWN_CHARS = 60;

  private Tree() {}

  /** What the graph form says of a collection or an object, besides its contents. */
  public static final class Traits {
    public boolean sorted;
    public boolean frozen;

    /** Whether several places refer to it. */
    public boolean shared;

    /** A collection's type, if it is not the usual one for its field. */
    public @Nullable String unusualType;

    public @Nullable String type;
    public @Nullable Object comparator;
  }

  /** A class or a record. */
  public static final class Fields extends LinkedHashMap<String, @Nullable Object> {
    public final transient Layout type;
    final transient Traits traits = new Traits();

    public Fields(Layout type) {
      super(type.members.size() * 2);
      this.type = type;
    }
  }

  /** A map with plain keys. */
  public static final class Entries extends LinkedHashMap<String, @Nullable Object> {
    final transient Traits traits = new Traits();
  }

  /** Any other collection. */
  public static final class Items extends ArrayList<@Nullable Object> {
    final transient Traits traits = new Traits();
  }

  /** Returns the traits of a node that was read from bytes, or else null. */
  public static @Nullable Traits traits(@Nullable Object node) {
    if (node instanceof Fields fields) {
      return fields.traits;
    } else if (node instanceof Entries entries) {
      return entries.traits;
    }
    return node instanceof Items items ? items.traits : null;
  }

  static boolean sorted(@Nullable Object node) {
    Traits traits = traits(node);
    return traits != null && traits.sorted;
  }

  /** Returns a node as one short line, safe to log whatever text it holds. */
  public static String describe(@Nullable Object node) {
    var text = new StringBuilder();
    append(text, node);
    return text.length() > SHOWN_CHARS ? text.substring(0, SHOWN_CHARS) + "..." : text.toString();
  }

  private static void append(StringBuilder text, @Nullable Object node) {
    if (node instanceof Map<?, ?> map) {
      appendAll(text, '{', map.entrySet(), '}');
    } else if (node instanceof List<?> list) {
      appendAll(text, '[', list, ']');
    } else if (node instanceof Map.Entry<?, ?> entry) {
      appendEscaped(text, String.valueOf(entry.getKey()));
      append(text.append(": "), entry.getValue());
    } else if (node instanceof String string) {
      appendEscaped(text.append('"'), string);
      text.append('"');
    } else {
      text.append(node);
    }
  }

  private static void appendAll(StringBuilder text, char open, Iterable<?> items, char close) {
    text.append(open);
    String separator = "";
    for (Object item : items) {
      if (text.length() > SHOWN_CHARS) {
        break;
      }
      append(text.append(separator), item);
      separator = ", ";
    }
    text.append(close);
  }

  private static void appendEscaped(StringBuilder text, String string) {
    for (int at = 0; at < string.length() && text.length() <= SHOWN_CHARS; at++) {
      char next = string.charAt(at);
      if (Character.isISOControl(next) || next == '"' || next == 0x2028 || next == 0x2029) {
        text.append("\\u").append(Integer.toHexString(0x10000 | next).substring(1));
      } else {
        text.append(next);
      }
    }
  }
}
