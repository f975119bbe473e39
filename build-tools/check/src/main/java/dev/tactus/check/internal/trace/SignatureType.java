package dev.tactus.check.internal.trace;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A type in the signature of one of the platform's methods, as one call sees it. */
sealed interface SignatureType {
  /** Signatures such as that of {@code Stream.map} would otherwise nest for ever. */
  int MAX_DEPTH = 4;

  /**
   * A type variable.
   *
   * @param all whatever it stands for
   * @param arriving the part that comes from arguments and functions, and not from the receiver
   */
  record Variable(PossibleValues all, PossibleValues arriving) implements SignatureType {}

  /** A class or an array, whose one argument is its element. */
  record Named(Class<?> type, List<Argument> arguments) implements SignatureType {}

  /** A type argument, and whether values of it can be taken out and put in. */
  record Argument(SignatureType shape, boolean gives, boolean takes) {}

  static SignatureType of(Type type, Function<TypeVariable<?>, SignatureType> variables) {
    return cut(convert(type, variables), MAX_DEPTH);
  }

  static Class<?> erase(Type type) {
    if (type instanceof ParameterizedType generic) {
      return erase(generic.getRawType());
    } else if (type instanceof GenericArrayType array) {
      return erase(array.getGenericComponentType()).arrayType();
    } else if (type instanceof TypeVariable<?> variable) {
      return erase(variable.getBounds()[0]);
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  /** Returns what the type variables of a class and of all its supertypes stand for. */
  static Map<TypeVariable<?>, SignatureType> bindings(Named named) {
    var bound = new HashMap<TypeVariable<?>, SignatureType>();
    TypeVariable<?>[] own = named.type.getTypeParameters();
    for (int at = 0; at < Math.min(own.length, named.arguments.size()); at++) {
      bound.put(own[at], named.arguments.get(at).shape);
    }
    var parents = new ArrayList<>(List.of(named.type.getGenericInterfaces()));
    if (named.type.getGenericSuperclass() != null) {
      parents.add(named.type.getGenericSuperclass());
    }
    for (Type parent : parents) {
      if (of(parent, it -> bound.getOrDefault(it, anything())) instanceof Named inherited) {
        bindings(inherited).forEach(bound::putIfAbsent);
      }
    }
    return bound;
  }

  static SignatureType anything() {
    return new Named(Object.class, List.of());
  }

  private static SignatureType convert(
      Type type, Function<TypeVariable<?>, SignatureType> variables) {
    if (type instanceof TypeVariable<?> variable) {
      return variables.apply(variable);
    }
    Class<?> raw = erase(type);
    Type[] arguments =
        type instanceof ParameterizedType generic
            ? generic.getActualTypeArguments()
            : type instanceof GenericArrayType array
                ? new Type[] {array.getGenericComponentType()}
                : raw.isArray() ? new Type[] {raw.getComponentType()} : new Type[0];
    return new Named(raw, Arrays.stream(arguments).map(it -> argument(it, variables)).toList());
  }

  private static Argument argument(Type type, Function<TypeVariable<?>, SignatureType> variables) {
    if (!(type instanceof WildcardType wildcard)) {
      return new Argument(convert(type, variables), true, true);
    }
    return wildcard.getLowerBounds().length > 0
        ? new Argument(convert(wildcard.getLowerBounds()[0], variables), false, true)
        : new Argument(convert(wildcard.getUpperBounds()[0], variables), true, false);
  }

  private static SignatureType cut(SignatureType shape, int depth) {
    if (!(shape instanceof Named named) || named.arguments.isEmpty()) {
      return shape;
    }
    return new Named(
        named.type,
        depth == 0
            ? List.of()
            : named.arguments.stream()
                .map(it -> new Argument(cut(it.shape, depth - 1), it.gives, it.takes))
                .toList());
  }
}
