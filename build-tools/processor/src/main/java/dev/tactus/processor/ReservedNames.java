package dev.tactus.processor;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The types of the JDK and of Tactus that the processor knows by name. */
final class ReservedNames {
  static final String HEADER = "dev.tactus.engine.internal.Header";
  static final String HEADER_HOLDER = "dev.tactus.engine.internal.HeaderHolder";

  /** The name of the header among a game state's fields. */
  static final String HEADER_FIELD = "tactus";

  /** Words of the schema that Java allows as the name of a class. */
  static final Set<String> SCHEMA = Set.of("string", "player", "random");

  static final Set<String> FROZEN_LISTS =
      Set.of(HEADER + ".players", "dev.tactus.engine.Result.winners");

  private ReservedNames() {}

  static ScalarShape primitive(TypeKind kind) {
    return Objects.requireNonNull(ScalarShape.ALL.get(kind.name().toLowerCase(Locale.ROOT)));
  }

  static @Nullable ScalarShape scalar(String type) {
    return switch (type) {
      case "java.lang.Boolean" -> primitive(TypeKind.BOOLEAN).boxedAs(type);
      case "java.lang.Byte" -> primitive(TypeKind.BYTE).boxedAs(type);
      case "java.lang.Short" -> primitive(TypeKind.SHORT).boxedAs(type);
      case "java.lang.Character" -> primitive(TypeKind.CHAR).boxedAs(type);
      case "java.lang.Integer" -> primitive(TypeKind.INT).boxedAs(type);
      case "java.lang.Long" -> primitive(TypeKind.LONG).boxedAs(type);
      case "java.lang.Float" -> primitive(TypeKind.FLOAT).boxedAs(type);
      case "java.lang.Double" -> primitive(TypeKind.DOUBLE).boxedAs(type);
      default -> ScalarShape.ALL.get(type);
    };
  }

  /** Returns "list", "deque", "set" or "map", and refuses any other type of the JDK. */
  static String containerKind(String type, Element field) {
    return switch (type.replaceFirst("^java\\.util\\.", "")) {
      case "List", "ArrayList" -> "list";
      case "Queue", "Deque", "ArrayDeque" -> "deque";
      case "Set", "LinkedHashSet", "SortedSet", "NavigableSet", "TreeSet", "EnumSet" -> "set";
      case "Map", "LinkedHashMap", "SortedMap", "NavigableMap", "TreeMap", "EnumMap" -> "map";
      default -> {
        String simple = type.substring(type.lastIndexOf('.') + 1);
        throw new Problem(field, "uses " + simple + ", " + advice(simple));
      }
    };
  }

  private static String advice(String type) {
    if (type.endsWith("HashMap") || type.equals("Hashtable")) {
      return "whose order differs between peers. Use LinkedHashMap or TreeMap.";
    }
    if (type.equals("HashSet")) {
      return "whose order differs between peers. Use LinkedHashSet or TreeSet.";
    }
    return "which cannot be saved and copied. "
        + switch (type) {
          case "LinkedList", "Vector", "Stack", "Collection", "Iterable" ->
              "Use ArrayList or ArrayDeque.";
          case "PriorityQueue" -> "Use a TreeSet of Comparable records.";
          case "Optional", "OptionalInt", "OptionalLong", "OptionalDouble" ->
              "Use a @Nullable field.";
          case "Random", "SplittableRandom", "SecureRandom", "RandomGenerator" ->
              "Use the state's random(), or an Arc4Random.";
          case "Instant", "Duration", "Date", "LocalDateTime" -> "Count ticks in an int.";
          case "StringBuilder", "CharSequence", "UUID" -> "Use String.";
          case "BitSet" -> "Use boolean[] or long[].";
          case "BigInteger", "BigDecimal" -> "Use long.";
          default -> "Use a primitive, a string, an enum, a record or a sealed type.";
        };
  }
}
