package dev.tactus.engine.codec.spi.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** One type of a schema. Types may refer to each other in cycles. */
public final class Layout {
  /** Names a sealed type's variant in a JSON tree. */
  public static final String VARIANT_KEY = "$type";

  /** Numbers an object of a JSON tree that is referred to from elsewhere. */
  public static final String ID_KEY = "$id";

  /** Holds the constant of a variant that is an enum. */
  public static final String CONSTANT_KEY = "value";

  /** The schema's words. */
  public enum Kind {
    BOOLEAN("boolean"),
    BYTE("byte"),
    SHORT("short"),
    CHAR("char"),
    INT("int"),
    LONG("long"),
    FLOAT("float"),
    DOUBLE("double"),
    STRING("string"),
    PLAYER("player"),
    RANDOM("random"),
    ANY("any"),
    NULLABLE("nullable"),
    ARRAY("array"),
    LIST("list"),
    SET("set"),
    MAP("map"),
    ENUM("enum"),
    SEALED("sealed"),
    OPEN("open"),
    RECORD("record"),
    CLASS("class");

    public final String word;

    Kind(String word) {
      this.word = word;
    }
  }

  public final Kind kind;

  /** How the schema refers to this type. */
  public final String name;

  /** The names of fields, constants or variants. */
  public final List<String> members = new ArrayList<>();

  /** The types of fields or variants, or a container's type arguments. */
  public final List<Layout> parts = new ArrayList<>();

  /** The Java class that a field declares for a collection, or "" if the schema does not say. */
  public final String javaName;

  /** Every type that the schema declares, by name. */
  public final Map<String, Layout> declared;

  /** Whether the schema's values may have the tree form. Set for the root alone. */
  public boolean hasTreeForm;

  Layout(Kind kind, String name, String javaName, Map<String, Layout> declared) {
    this.kind = kind;
    this.name = name;
    this.javaName = javaName;
    this.declared = declared;
  }

  /** Returns the type of the values that are not null. */
  public Layout present() {
    return kind == Kind.NULLABLE ? parts.get(0).present() : this;
  }

  /** Returns whether this is a primitive, or a box that is never null. */
  public boolean isPrimitive() {
    return kind.compareTo(Kind.DOUBLE) <= 0;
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
