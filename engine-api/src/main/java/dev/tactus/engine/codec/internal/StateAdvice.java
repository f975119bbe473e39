package dev.tactus.engine.codec.internal;

/** Says why a state cannot hold a class, and what to do instead. */
public final class StateAdvice {
  private StateAdvice() {}

  /** Completes a sentence such as "World.units holds ", for an object of the class {@code name}. */
  public static String onHolding(String name) {
    if (name.contains("Lambda") || name.contains("Comparator")) {
      return "a lambda or a comparator, which a snapshot cannot name. Keep it in a static final"
          + " field, or make it a class.";
    }
    if (name.startsWith("kotlin.") && name.contains("Lazy")) {
      return "a lazy property, which makes peers differ in whether it is computed. Use a"
          + " @Transient var.";
    }
    if (!name.startsWith("java.")) {
      return name
          + ", which the build did not list. If it is a class with fields that a state may have,"
          + " name it in @State(include = ...). If it is a constant, keep it in a static final"
          + " field that the rules read.";
    }
    if (name.startsWith("java.util.ImmutableCollections$Map")) {
      return "a map whose order differs between peers. Use LinkedHashMap or TreeMap.";
    }
    if (name.startsWith("java.util.ImmutableCollections$Set")) {
      return "a set whose order differs between peers. Use LinkedHashSet or TreeSet.";
    }
    if (name.startsWith("java.util.") && name.contains("$")) {
      return "a view of another collection, which a copy cannot open. Keep the collection itself,"
          + " or a List.copyOf it.";
    }
    return onJdkClass(name.substring(name.lastIndexOf('.') + 1));
  }

  private static String onJdkClass(String type) {
    if (type.endsWith("HashMap") || type.equals("Hashtable")) {
      return type + ", a map whose order differs between peers. Use LinkedHashMap or TreeMap.";
    }
    if (type.equals("HashSet")) {
      return type + ", a set whose order differs between peers. Use LinkedHashSet or TreeSet.";
    }
    return type
        + ", which cannot be saved and copied. "
        + switch (type) {
          case "Vector", "CopyOnWriteArrayList" -> "Use ArrayList.";
          case "Random", "SplittableRandom", "SecureRandom", "RandomGenerator" ->
              "Use the state's random(), or an Arc4Random.";
          case "Instant", "Duration", "Date", "LocalDateTime" -> "Count ticks in an int.";
          case "StringBuilder", "UUID" -> "Use String.";
          case "BigDecimal" -> "Use long, or BigInteger.";
          case "AtomicInteger", "AtomicLong", "AtomicBoolean" -> "Use a primitive.";
          default ->
              "Keep its data in a class of your own or, if it is a cache, make it transient.";
        };
  }
}
