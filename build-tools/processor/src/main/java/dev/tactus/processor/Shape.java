package dev.tactus.processor;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A supported type, and the code that handles it. Expressions may use the variables {@code out},
 * {@code in} and {@code depth}; {@code at} is an expression for the name of the holding field.
 */
abstract class Shape {
  final String javaType;

  Shape(String javaType) {
    this.javaType = javaType;
  }

  /** Returns how the schema refers to this type. */
  abstract String schemaName();

  abstract String write(String value, String at);

  abstract String read(String into, String at);

  abstract String hash(String value, String at);

  /** Returns the expression for a copy of a value that cannot be shared. */
  abstract String copyMutable(String from, String into, String at);

  final String copy(String from, String into, String at) {
    return immutable() ? from : copyMutable(from, into, at);
  }

  List<Shape> parts() {
    return List.of();
  }

  /** Returns whether a value can change in place, its parts aside. */
  boolean changesInPlace() {
    return false;
  }

  /** Returns whether every value is written as no bytes at all. */
  boolean empty() {
    return false;
  }

  final boolean immutable() {
    return !changesInPlace() && reachable().stream().noneMatch(Shape::changesInPlace);
  }

  final Set<Shape> reachable() {
    Set<Shape> found = new LinkedHashSet<>();
    for (var open = new ArrayDeque<>(parts()); !open.isEmpty(); ) {
      Shape next = open.remove();
      if (found.add(next)) {
        open.addAll(next.parts());
      }
    }
    return found;
  }
}
