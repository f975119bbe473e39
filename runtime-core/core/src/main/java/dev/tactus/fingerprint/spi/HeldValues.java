package dev.tactus.fingerprint.spi;

import dev.tactus.engine.generator.CodecGenerator;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What the fields of some objects hold, to any depth. An engine's constructor may be given numbers
 * and strategies that appear in no code that it reaches.
 */
public final class HeldValues {
  private final List<Object> values = new ArrayList<>();
  private final Set<Class<?>> types = new LinkedHashSet<>();
  private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();
  private final Deque<Object> pending = new ArrayDeque<>();

  HeldValues(List<@Nullable Object> roots) {
    roots.forEach(this::add);
    while (!pending.isEmpty()) {
      Collection<?> parts = partsOf(pending.remove());
      values.add(parts.size());
      parts.forEach(this::add);
    }
  }

  /** Returns the class of every object that was found. */
  public Set<Class<?>> types() {
    return types;
  }

  /** Returns a flat description, made of strings, boxed primitives and {@link Type}s. */
  List<Object> values() {
    return values;
  }

  /** Returns the instance fields that a game declared, in an order that every JVM agrees on. */
  public static List<Field> fieldsOf(Class<?> type) {
    var fields = new ArrayList<Field>();
    for (Class<?> level = type; level != null && isOwn(level); level = level.getSuperclass()) {
      Arrays.stream(level.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .filter(field -> !field.getName().equals(CodecGenerator.MARK))
          .sorted(Comparator.comparing(Field::getName))
          .forEach(fields::add);
    }
    return fields;
  }

  private void add(@Nullable Object value) {
    if (value == null) {
      values.add(Type.VOID_TYPE);
    } else if (value instanceof Class<?> type) {
      values.add(Type.getType(type));
    } else if (isPlain(value)) {
      values.add(value);
    } else if (seen.containsKey(value)) {
      values.add("object " + seen.get(value));
    } else {
      seen.put(value, seen.size());
      Class<?> type = value.getClass();
      types.add(type);
      // The names of lambdas and of the JDK's private classes change from one JVM to the next.
      values.add(isOwn(type) && !type.isHidden() ? Type.getType(type) : "object");
      pending.add(value);
    }
  }

  private static Collection<?> partsOf(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(index -> Array.get(value, index))
          .toList();
    } else if (value instanceof Enum<?> constant) {
      return List.of(constant.name());
    } else if (isOwn(type) || type.isRecord()) {
      return readFields(value);
    } else if (value instanceof Map<?, ?> map) {
      return List.of(new ArrayList<>(map.keySet()), new ArrayList<>(map.values()));
    } else if (value instanceof Optional<?> optional) {
      return optional.stream().toList();
    } else if (value instanceof Number || value instanceof BitSet) {
      return List.of(value.toString());
    }
    return value instanceof Collection<?> items ? items : List.of();
  }

  private static List<@Nullable Object> readFields(Object value) {
    var parts = new ArrayList<@Nullable Object>();
    Class<?> type = value.getClass();
    try {
      if (isOwn(type)) {
        for (Field field : fieldsOf(type)) {
          field.setAccessible(true);
          parts.add(field.get(value));
        }
      } else {
        for (var component : type.getRecordComponents()) {
          parts.add(component.getAccessor().invoke(value));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Could not read the fields of " + type.getName(), e);
    }
    return parts;
  }

  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Boolean
        || value instanceof Character
        || (value instanceof Number && value.getClass().getPackageName().equals("java.lang"));
  }

  private static boolean isOwn(Class<?> type) {
    return !type.isArray() && !ClassFiles.isPlatform(ClassFiles.nameOf(type));
  }
}
