package dev.tactus.engine.generator;

import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A type as a field declares it. */
final class Shape {
  /**
   * A field that is part of a value.
   *
   * @param label names it in errors
   */
  record Member(Field field, String name, Shape shape, String label) {
    boolean isFinal() {
      return Modifier.isFinal(field.getModifiers());
    }
  }

  Kind kind;

  /** The declared class, without type arguments. */
  final Class<?> type;

  /** What a nullable type, an array or a collection holds, or a type's variants. */
  final List<Shape> parts = new ArrayList<>();

  /** The schema's name for an enum, a record, a class or a type with variants. */
  String name = "";

  final List<Member> members = new ArrayList<>();
  final List<Field> transients = new ArrayList<>();

  /** The constructor that takes the first members by name, if any does. */
  @Nullable Constructor<?> constructor;

  /** The field that {@link CodecGenerator#addMark} gave the class, if it did. */
  @Nullable Field mark;

  /** The field that holds the only instance, in a message. */
  @Nullable Field singleton;

  /** Whether this is a list that Tactus itself keeps from changing. */
  boolean alwaysFrozen;

  /** Whether a state may hold objects of a subclass. */
  boolean extended;

  /** Whether this is the state itself. */
  boolean isRoot;

  Shape(Kind kind, Class<?> type) {
    this.kind = kind;
    this.type = type;
  }

  boolean isNamed() {
    return kind.compareTo(Kind.ENUM) >= 0;
  }

  boolean isStruct() {
    return kind == Kind.CLASS || kind == Kind.RECORD;
  }

  boolean isCollection() {
    return kind.compareTo(Kind.ARRAY) >= 0 && kind.compareTo(Kind.MAP) <= 0;
  }

  /** Returns whether this is a primitive, or a box that is never null. */
  boolean isPrimitive() {
    return kind.compareTo(Kind.DOUBLE) <= 0;
  }

  Shape present() {
    return kind == Kind.NULLABLE ? parts.get(0) : this;
  }

  /** Returns a collection's items, or a map's values. */
  Shape item() {
    return parts.get(parts.size() - 1);
  }

  List<Shape> children() {
    return isStruct() ? members.stream().map(Member::shape).toList() : parts;
  }

  /** Returns what this leads to, nearest first. It is among them itself if it is in a cycle. */
  Set<Shape> reachable() {
    Set<Shape> found = new LinkedHashSet<>();
    for (var open = new ArrayDeque<>(children()); !open.isEmpty(); ) {
      Shape next = open.remove();
      if (found.add(next)) {
        open.addAll(next.children());
      }
    }
    return found;
  }

  /** Returns whether an object of this type may have an identity, its parts aside. */
  boolean hasIdentity() {
    return switch (kind) {
      case RANDOM, ANY, ARRAY, SET, MAP, OPEN, CLASS -> true;
      case LIST -> !alwaysFrozen;
      default -> false;
    };
  }

  /** Returns whether nothing in a value of this type has an identity. */
  boolean isValue() {
    return !hasIdentity() && reachable().stream().noneMatch(Shape::hasIdentity);
  }

  /** Returns whether nothing in a value can change, so that copies of a state share it. */
  boolean isImmutable() {
    return !canChange() && reachable().stream().noneMatch(Shape::canChange);
  }

  private boolean canChange() {
    return kind != Kind.CLASS
        ? hasIdentity()
        : isRoot
            || extended
            || !transients.isEmpty()
            || !members.stream().allMatch(Member::isFinal);
  }

  /** Returns whether the tree form writes every value as no bytes at all. */
  boolean isEmpty() {
    return isStruct()
        && !reachable().contains(this)
        && children().stream().allMatch(Shape::isEmpty);
  }
}
