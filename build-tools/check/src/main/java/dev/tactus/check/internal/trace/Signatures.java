package dev.tactus.check.internal.trace;

import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Looks up the generic signatures of the platform's methods. */
final class Signatures {
  private final ClassFiles classes;
  private final Map<Call, Optional<Executable>> found = new HashMap<>();
  private final Map<Class<?>, List<Method>> overridable = new HashMap<>();

  Signatures(ClassFiles classes) {
    this.classes = classes;
  }

  /** Returns what {@code call} names, or null if this JVM has no such method. */
  @Nullable Executable of(Call call) {
    return found.computeIfAbsent(call, this::search).orElse(null);
  }

  /** Returns what the platform can call on an object that it knows only as a {@code type}. */
  List<Method> overridable(Class<?> type) {
    return overridable.computeIfAbsent(
        type,
        unused ->
            Stream.concat(
                    Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
                .filter(it -> (it.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0)
                .filter(it -> !it.getName().matches("toString|equals|hashCode|clone|finalize"))
                .distinct()
                .sorted(Comparator.comparing(Method::toString))
                .toList());
  }

  private Optional<Executable> search(Call call) {
    return classes.ancestors(call.owner().startsWith("[") ? Heap.OBJECT : call.owner()).stream()
        .flatMap(ancestor -> Stream.ofNullable(classes.platformClass(ancestor)))
        .<Executable>flatMap(
            type ->
                Arrays.stream(
                    call.name().equals("<init>")
                        ? type.getDeclaredConstructors()
                        : type.getDeclaredMethods()))
        .filter(it -> call.descriptor().equals(descriptorOf(it, call.name())))
        // A bridge has no generic signature, and the method that it overrides has.
        .filter(it -> !it.isSynthetic())
        .findFirst();
  }

  private static String descriptorOf(Executable member, String name) {
    return member instanceof Method method
        ? method.getName().equals(name) ? Type.getMethodDescriptor(method) : ""
        : Type.getConstructorDescriptor((Constructor<?>) member);
  }
}
