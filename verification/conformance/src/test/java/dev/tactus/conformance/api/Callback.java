package dev.tactus.conformance.api;

import dev.tactus.conformance.suite.Samples;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What every function that a probe passes does: it notes its arguments, and makes of them the kind
 * of value that the method's generic signature asks for.
 */
public final class Callback {
  private Callback() {}

  public static Object apply(Samples in, String kind, Object[] arguments) {
    int mixed = 1;
    for (Object argument : arguments) {
      in.note(argument);
      mixed = mixed * 3 + (argument instanceof Number number ? number.intValue() : 0);
    }
    int small = mixed & 7;
    return switch (kind) {
      case "boolean" -> small % 3 != 0;
      case "long" -> (long) small;
      case "double" -> small / 3.0;
      case "Comparator" -> in.order().compare((Integer) arguments[0], (Integer) arguments[1]);
      case "Stream" -> List.of(small, mixed).stream();
      case "IntStream" -> IntStream.range(0, small);
      case "LongStream" -> LongStream.range(0, small);
      case "DoubleStream" -> DoubleStream.of(small, 0.5);
      case "Optional" -> Optional.of(small).filter(item -> item > 2);
      case "Collection" -> new ArrayList<>();
      case "Map" -> new LinkedHashMap<>(Map.of());
      case "Throwable" -> new IllegalStateException();
      case "String" -> "" + small;
      case "array" -> new Integer[(Integer) arguments[0]];
      default -> small;
    };
  }
}
