package dev.tactus.engine.codec.internal.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** One type of a schema. Types may refer to each other in cycles. */
public final class Layout {
  /** Names a sealed type's variant in a JSON tree. */
  public static final String VARIANT_KEY = "$type";

  /** Holds the constant of a variant that is an enum. */
  public static final String CONSTANT_KEY = "value";

  /** The schema's words, in upper case. */
  public enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    PLAYER,
    RANDOM,
    NULLABLE,
    ARRAY,
    LIST,
    SET,
    MAP,
    ENUM,
    SEALED,
    RECORD,
    CLASS
  }

  public final Kind kind;

  /** How the schema refers to this type. */
  public final String name;

  /** The names of fields, constants or variants. */
  public final List<String> members = new ArrayList<>();

  /** The types of fields or variants, or a container's type arguments. */
  public final List<Layout> parts = new ArrayList<>();

  Layout(Kind kind, String name) {
    this.kind = kind;
    this.name = name;
  }

  /** Returns the root type of the schema {@code text}. */
  public static Layout parse(String text) {
    return parse(text, (type, member) -> member);
  }

  /** As {@link #parse(String)}; {@code rename} gets each type's name and each of its members'. */
  public static Layout parse(String text, BinaryOperator<String> rename) {
    return new LayoutParser(rename).parse(text);
  }

  /** Returns whether, as a map's key, a value of this type can be the key of a JSON object. */
  public boolean isPlainKey() {
    return switch (kind) {
      case BYTE, SHORT, CHAR, INT, LONG, STRING, PLAYER, ENUM -> true;
      default -> false;
    };
  }
}
