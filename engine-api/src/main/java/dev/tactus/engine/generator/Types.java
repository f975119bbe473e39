package dev.tactus.engine.generator;

import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.TypeAnnotationNode;

/** Questions about Java's generic types, and about what fields declare. */
final class Types {
  private Types() {}

  static Class<?> erasure(Type type) {
    if (type instanceof ParameterizedType generic) {
      return erasure(generic.getRawType());
    } else if (type instanceof GenericArrayType array) {
      return erasure(array.getGenericComponentType()).arrayType();
    } else if (type instanceof TypeVariable<?> variable) {
      return erasure(variable.getBounds()[0]);
    }
    return type instanceof WildcardType wildcard
        ? erasure(wildcard.getUpperBounds()[0])
        : (Class<?>) type;
  }

  /** Returns what an array type holds, or null for any other type. */
  static @Nullable Type component(Type type) {
    return type instanceof GenericArrayType array
        ? array.getGenericComponentType()
        : type instanceof Class<?> plain ? plain.getComponentType() : null;
  }

  static List<Type> arguments(Type type) {
    return type instanceof ParameterizedType generic
        ? List.of(generic.getActualTypeArguments())
        : List.of();
  }

  /** Returns {@code raw} with the type arguments of {@code like}. */
  static Type withArgumentsOf(Type like, Class<?> raw) {
    return new ParameterizedType() {
      @Override
      public Type[] getActualTypeArguments() {
        return arguments(like).toArray(Type[]::new);
      }

      @Override
      public Type getRawType() {
        return raw;
      }

      @Override
      public @Nullable Type getOwnerType() {
        return null;
      }
    };
  }

  static Field field(Class<?> owner, String name) {
    try {
      return owner.getDeclaredField(name);
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException(
          owner.getName() + " was recompiled after it was loaded. Start the program again.", e);
    }
  }

  /** Returns the field that an instruction names, which may be inherited, or null. */
  static @Nullable Field inherited(@Nullable Class<?> owner, String name) {
    if (owner == null || ClassLibrary.isJdk(owner)) {
      return null;
    }
    return Stream.concat(
            Stream.of(owner.getDeclaredFields()).filter(field -> field.getName().equals(name)),
            Stream.concat(
                    Stream.of(owner.getInterfaces()), Stream.ofNullable(owner.getSuperclass()))
                .map(parent -> inherited(parent, name))
                .filter(Objects::nonNull))
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns the places in a field's type that have an annotation called {@code Nullable}, as the
   * class file's type paths: "" for the type itself, "1;" for its second argument.
   */
  static Set<String> nullablePaths(FieldNode field) {
    Set<String> paths = new HashSet<>();
    Stream.of(
            field.visibleAnnotations,
            field.invisibleAnnotations,
            field.visibleTypeAnnotations,
            field.invisibleTypeAnnotations)
        .filter(Objects::nonNull)
        .<AnnotationNode>flatMap(List::stream)
        .filter(mark -> mark.desc.matches("(.*[/$]|L)Nullable;"))
        .forEach(
            mark ->
                paths.add(
                    mark instanceof TypeAnnotationNode typed && typed.typePath != null
                        ? typed.typePath.toString().replaceAll("[.*]", "")
                        : ""));
    return paths;
  }

  static String simpleName(Class<?> type) {
    String nested = nestedName(type);
    return nested.substring(nested.lastIndexOf('.') + 1);
  }

  /** Returns a name such as {@code Rink.Paddle}, or {@code Rink.1} for an anonymous class. */
  static String nestedName(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return outer != null && type.getName().startsWith(outer.getName() + "$")
        ? nestedName(outer) + "." + type.getName().substring(outer.getName().length() + 1)
        : type.getName().substring(type.getName().lastIndexOf('.') + 1);
  }
}
