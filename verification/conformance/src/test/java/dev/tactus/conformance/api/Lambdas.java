package dev.tactus.conformance.api;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a lambda of any of the JDK's functional interfaces, which calls {@link Callback}. */
final class Lambdas {
  private Lambdas() {}

  /** Returns null for an interface that rules have no use for. */
  static String of(Class<?> type, String generic, Executable member) {
    if (!type.getName().matches("java.util.(function.*|stream.*|Comparator)|java.lang.Runnable")) {
      return null;
    }
    Method method =
        Stream.of(type.getMethods())
            .filter(it -> Modifier.isAbstract(it.getModifiers()) && !it.getName().equals("equals"))
            .findFirst()
            .orElseThrow();
    Class<?> result = method.getReturnType();
    String kind =
        type == Comparator.class
            ? "Comparator"
            : result.isPrimitive() ? result.getName() : kindOfResult(generic, member);
    String names =
        IntStream.range(0, method.getParameterCount())
            .mapToObj(at -> "a" + at)
            .collect(joining(", "));
    String cast = result == void.class ? "" : "(" + result.getName() + ") ";
    return "(%s) -> %sCallback.apply(in, \"%s\", new Object[] {%s})"
        .formatted(names, cast, kind, names);
  }

  // The last type argument is the result: "? extends Stream<? extends R>" or "M", a kind of Map.
  private static String kindOfResult(String generic, Executable member) {
    String arguments = generic.substring(generic.indexOf('<') + 1).replaceAll("<[^<>]*>|>$", "");
    String result = arguments.replaceAll(".*[ .]", "");
    for (TypeVariable<?> variable : member.getTypeParameters()) {
      if (variable.getName().equals(result)) {
        result =
            variable.getBounds()[0].getTypeName().replaceAll("<.*", "").replaceAll(".*\\.", "");
      }
    }
    return result.endsWith("[]") ? "array" : result;
  }
}
