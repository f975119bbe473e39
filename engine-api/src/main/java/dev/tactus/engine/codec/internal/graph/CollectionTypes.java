package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;

/** Which classes of collection suit a place in a schema. */
final class CollectionTypes {
  private CollectionTypes() {}

  /**
   * Returns whether a place of type {@code declared} can still hold the type called {@code name}.
   */
  static boolean fits(TypeCatalog catalog, String name, Layout declared) {
    HeldType type = catalog.find(name);
    if (type == null || declared.kind == Kind.ANY) {
      return declared.kind == Kind.ANY;
    }
    if (declared.kind == Kind.ARRAY) {
      return type.role == HeldType.Role.ARRAY
          && catalog.named(usualType(declared)).javaClass.isAssignableFrom(type.javaClass);
    }
    Kind family = type.role == HeldType.Role.CONTAINER ? Container.family(name) : Kind.ARRAY;
    boolean deque = name.equals("@ArrayDeque") || name.equals("@LinkedList");
    return switch (declared.javaName) {
      case "Collection", "Iterable" -> family == Kind.LIST || family == Kind.SET;
      case "List" -> name.endsWith("List") || name.equals("@Stack");
      case "Queue" -> deque || name.startsWith("@PriorityQueue");
      case "Deque" -> deque;
      case "Set", "Map" -> family == declared.kind;
      default -> name.startsWith(usualType(declared));
    };
  }

  /** Returns the type that a collection has unless its JSON names another. */
  static String usualType(Layout declared) {
    String java = declared.javaName;
    if (declared.kind == Kind.ARRAY) {
      return java.isEmpty() ? declared.parts.get(0).present().name + GraphFormat.ARRAY : java;
    }
    return GraphFormat.CONTAINER
        + switch (declared.kind == Kind.ANY ? "" : java) {
          case "", "List", "Collection", "Iterable", "Set", "Map" ->
              declared.kind == Kind.MAP
                  ? "LinkedHashMap"
                  : declared.kind == Kind.SET ? "LinkedHashSet" : Containers.ARRAY_LIST;
          case "FrozenList" -> Containers.FROZEN_LIST;
          case "Queue", "Deque" -> "ArrayDeque";
          case "SortedSet", "NavigableSet" -> "TreeSet";
          case "SortedMap", "NavigableMap" -> "TreeMap";
          case "EnumSet", "EnumMap" -> java + ":" + declared.parts.get(0).name;
          default -> java;
        };
  }
}
