package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.StateAdvice;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a game's classes the values of one root may hold. */
final class Eligibility {
  private final ClassLibrary library;
  private final Class<?> rootType;
  private final boolean state;

  Eligibility(ClassLibrary library, Class<?> rootType, boolean state) {
    this.library = library;
    this.rootType = rootType;
    this.state = state;
  }

  /** Completes a sentence about a class that no value may hold, or returns null. */
  @Nullable String obstacle(Class<?> type) {
    if (type.isEnum()) {
      return null;
    }
    if (ClassLibrary.isJdk(type) || type.isHidden()) {
      return "is no class of the game's.";
    }
    try {
      var unusedFields = type.getDeclaredFields();
      var unusedConstructors = type.getDeclaredConstructors();
    } catch (LinkageError e) {
      return "needs a class that cannot be loaded: " + e.getMessage() + ". Add its library.";
    }
    if (Kotlin.isLazy(type)) {
      return "is " + StateAdvice.onHolding(type.getName());
    }
    Class<?> base = type.getSuperclass();
    while (base != null && !ClassLibrary.isJdk(base)) {
      base = base.getSuperclass();
    }
    if (base != null && !KnownTypes.isBase(base)) {
      return "extends " + base.getName() + ". Keep one in a field instead.";
    }
    if (state) {
      return null;
    }
    if (type.getTypeParameters().length > 0) {
      return "is generic, which a message cannot be. Declare a type with concrete fields.";
    }
    if (Modifier.isAbstract(type.getModifiers())) {
      return subtypes(type).isEmpty() ? "is open to any subtype. Make it sealed." : null;
    }
    return type.isRecord() || Kotlin.isValue(library, type)
        ? null
        : Kotlin.isKotlin(type)
            ? "is a class that can change. Make it a data class with only vals in its constructor."
            : "is a class, but messages must not change. Make it a record.";
  }

  /**
   * Returns a sealed type's subclasses, by name, since compilers differ in how they list them.
   * Under an annotated root, stored format 1 has them as they are listed.
   */
  List<Class<?>> subtypes(Class<?> type) {
    if (!type.isSealed()) {
      return Kotlin.sealedSubclasses(library, type);
    }
    List<Class<?>> listed = List.of(type.getPermittedSubclasses());
    return isAnnotated(rootType)
        ? listed
        : listed.stream().sorted(Comparator.comparing(Class::getName)).toList();
  }

  private boolean isAnnotated(Class<?> type) {
    return Stream.ofNullable(library.node(type).invisibleAnnotations)
        .flatMap(List::stream)
        .anyMatch(mark -> mark.desc.matches("Ldev/tactus/engine/(State|Input|Message);"));
  }
}
