package dev.tactus.check.internal.trace;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stands for all the objects that one place makes in one scope. */
public final class Thing {
  /** The cell for an array's elements, a collection's items or a map's keys. */
  public static final String ITEMS = slot(0);

  /** The cell in which a view keeps the collection that it shows. */
  static final String BACKING = "#backing";

  /** How much is known of its class. */
  public enum Form {
    /** Its class is exactly the type. */
    EXACT,
    /** The platform made it, and it is of the type or a subtype. */
    DECLARED,
    /** It is the platform's and never changes, like a string or a player's id. */
    VALUE,
    /** A lambda, or a function that the platform composed. */
    FUNCTION,
    /** It holds the static fields of the type. */
    STATICS
  }

  private final String type;
  private final Form form;
  private final Scope scope;
  final Map<String, PossibleValues> cells = new LinkedHashMap<>();

  /** The step that made it, unless it was there from the start or stands for many. */
  @Nullable Step origin;

  /** Whether it is a hash table, or a view or stream of one. */
  boolean unordered;

  @Nullable Thing table;

  /** Whether it is text that may differ between peers, and if so of which type. */
  @Nullable String unstableTextOf;

  /** Whether a codec or unseen code made it, so that its fields may hold whatever they can. */
  boolean given;

  /** For a function that the platform composed: makes it afresh for the call that uses it. */
  @Nullable Function<PlatformCall, PossibleValues> recipe;

  /** See {@link Heap#numberOf}. */
  int number;

  Thing(String type, Form form, Scope scope) {
    this.type = type;
    this.form = form;
    this.scope = scope;
  }

  /** Returns the cell for what a platform's object holds of its type parameter at {@code index}. */
  static String slot(int index) {
    return "#" + index;
  }

  /** Returns the cell in which a function keeps one of the values that it was made from. */
  static String captured(int index) {
    return "#captured" + index;
  }

  /** Returns the hash table that it is a view of, or else itself. */
  public Thing table() {
    return table == null ? this : table;
  }

  /** Returns the internal name of its class, or of the supertype that is known. */
  public String type() {
    return type;
  }

  public Form form() {
    return form;
  }

  public Scope scope() {
    return scope;
  }

  public Map<String, PossibleValues> cells() {
    return cells;
  }

  public @Nullable Step origin() {
    return origin;
  }

  public boolean isUnordered() {
    return unordered;
  }

  public @Nullable String unstableTextOf() {
    return unstableTextOf;
  }

  @Override
  public String toString() {
    return type;
  }
}
