package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A class that a state may hold, as this build knows it. */
final class HeldType {
  /** How the graph's algorithms treat an object. */
  enum Role {
    SCALAR,
    ENUM,
    RANDOM,
    PRIMITIVES,
    ARRAY,
    CONTAINER,
    RECORD,
    CLASS
  }

  final String name;
  final Role role;
  final Class<?> javaClass;

  /** Its position in the catalog. */
  int id;

  /** Its index in the generated code. */
  int index;

  /** That of a scalar, or of the items of an array of primitives. */
  Kind kind = Kind.ANY;

  /** The type that a hash names instead: the tree form does not tell all collections apart. */
  HeldType hashedAs = this;

  /** Whether its class leaves open which type an object has. */
  boolean varies;

  /** Whether it is a class of which nothing can change, or a record whose constructor does work. */
  boolean immutable;

  boolean hasOwnConstructor;

  /** The fields that have a value in {@link Generated#construct}. */
  List<String> initialised = List.of();

  /** How many of the first fields {@link Generated#construct} needs. */
  int parameters;

  Object[] enumConstants = {};
  private @Nullable Container container;

  HeldType(String name, Role role, Class<?> javaClass) {
    this.name = name;
    this.role = role;
    this.javaClass = javaClass;
  }

  HeldType(Container container, Class<?> javaClass) {
    this(container.name, Role.CONTAINER, javaClass);
    this.container = container;
  }

  Container container() {
    return Objects.requireNonNull(container);
  }

  /** Returns whether an object can be made only once all that it holds exists. */
  boolean isMadeWhole() {
    return role == Role.RECORD
        || (container != null && container.needs == Container.Needs.EVERYTHING);
  }
}
