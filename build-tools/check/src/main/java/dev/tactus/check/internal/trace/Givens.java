package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.HeldValues;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes things for the objects that codecs create, which are known only by their types. */
final class Givens {
  private final Tracer tracer;
  private final Heap heap;
  private final List<Class<?>> decoded;
  private final Map<List<?>, PossibleValues> known = new HashMap<>();

  Givens(Tracer tracer, Set<Class<?>> decoded) {
    this.tracer = tracer;
    heap = tracer.heap;
    this.decoded =
        decoded.stream()
            .filter(
                type -> !type.isPrimitive() && heap.classes.find(ClassFiles.nameOf(type)) != null)
            .filter(type -> type.isEnum() || !Modifier.isAbstract(type.getModifiers()))
            .sorted(Comparator.comparing(Class::getName))
            .toList();
  }

  /** Returns the game's own classes of which a codec can make objects. */
  List<Class<?>> classes() {
    return decoded;
  }

  /** Returns what a codec may read as a {@code type}. */
  PossibleValues of(Type type, Scope scope) {
    PossibleValues values = known.get(List.of(type, scope));
    if (values == null) {
      values = heap.none();
      known.put(List.of(type, scope), values);
      fill(values, type, scope);
    }
    return values;
  }

  private void fill(PossibleValues values, Type type, Scope scope) {
    if (type instanceof WildcardType wildcard) {
      of(wildcard.getUpperBounds()[0], scope).flowTo(values);
    } else if (type instanceof TypeVariable<?> variable) {
      of(SignatureType.erase(variable), scope).flowTo(values);
    } else if (type instanceof GenericArrayType array) {
      values.add(container(type, scope, array.getGenericComponentType()));
    } else if (type instanceof ParameterizedType generic) {
      if (ClassFiles.isPlatform(ClassFiles.nameOf(SignatureType.erase(type)))) {
        values.add(container(type, scope, generic.getActualTypeArguments()));
      } else {
        of(generic.getRawType(), scope).flowTo(values);
      }
    } else if (type instanceof Class<?> plain && !plain.isPrimitive()) {
      fillPlain(values, plain, scope);
    }
  }

  private void fillPlain(PossibleValues values, Class<?> type, Scope scope) {
    String name = ClassFiles.nameOf(type);
    if (type.isArray()) {
      values.add(container(type, scope, type.getComponentType()));
    } else if (Heap.isValueType(name)) {
      values.add(heap.value(name));
    } else if (ClassFiles.isPlatform(name)) {
      values.add(container(type, scope));
    } else if (type.isEnum()) {
      tracer.constantsOf(name, scope).flowTo(values);
    } else if (decoded.contains(type)) {
      var thing = new Thing(name, Form.EXACT, scope);
      thing.given = true;
      values.add(thing);
      for (Field field : HeldValues.fieldsOf(type)) {
        if (Modifier.isTransient(field.getModifiers())) {
          continue;
        }
        heap.later(
            () -> of(field.getGenericType(), scope).flowTo(heap.cell(thing, field.getName())));
      }
    }
    for (Class<?> subtype : decoded) {
      if (subtype != type && type.isAssignableFrom(subtype)) {
        of(subtype, scope).flowTo(values);
      }
    }
  }

  private Thing container(Type type, Scope scope, Type... items) {
    var thing = new Thing(ClassFiles.nameOf(SignatureType.erase(type)), Form.DECLARED, scope);
    thing.given = true;
    for (int at = 0; at < items.length; at++) {
      of(items[at], scope).flowTo(heap.cell(thing, Thing.slot(at)));
    }
    return thing;
  }
}
