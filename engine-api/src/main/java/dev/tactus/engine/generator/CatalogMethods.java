package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.graph.Constants;
import dev.tactus.engine.codec.internal.graph.Containers;
import dev.tactus.engine.codec.internal.graph.TypeCatalog;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.Label;

/** Writes the methods that list a root's types and constants for its {@link TypeCatalog}. */
final class CatalogMethods {
  private final Model model;
  private final ClassOutput output;

  CatalogMethods(Model model, ClassOutput output) {
    this.model = model;
    this.output = output;
  }

  void write() {
    output.override("describe", this::describe);
    if (model.state) {
      output.override("addConstants", this::addConstants);
      output.override("addParts", this::addParts);
    }
  }

  private void describe(MethodBody code) {
    for (Shape shape : model.named) {
      if (!shape.isStruct() && shape.kind != Kind.ENUM) {
        continue;
      }
      code.loadArg(0);
      code.push(shape.name);
      code.pushClass(shape.type);
      if (shape.kind == Kind.ENUM) {
        code.pushConstants(shape.type);
        code.call(TypeCatalog.class, "addEnum");
      } else if (shape.kind == Kind.RECORD) {
        code.push(shape.isImmutable());
        code.push(model.state && Constructors.doesWork(model.library, shape));
        code.call(TypeCatalog.class, "addRecord");
      } else {
        code.push(shape.isImmutable());
        code.push(shape.constructor == null ? 0 : shape.constructor.getParameterCount());
        code.pushText(String.join(" ", initialised(shape)));
        code.call(TypeCatalog.class, "addClass");
      }
    }
    for (Class<?> array : model.arrays) {
      code.loadArg(0);
      code.push(model.nameInSnapshots(array));
      code.pushClass(array);
      code.call(TypeCatalog.class, "addArray");
    }
    Stream.of(Containers.class.getDeclaredMethods())
        .filter(method -> method.isAnnotationPresent(Containers.Adds.class))
        .filter(method -> mayHold(method.getAnnotation(Containers.Adds.class).value()))
        .map(Method::getName)
        .sorted()
        .forEach(
            name -> {
              code.loadArg(0);
              code.call(Containers.class, name);
            });
  }

  /** A browser gets only what the rules can make, since each class adds to its download. */
  private boolean mayHold(Class<?> container) {
    List<Class<?>> usual =
        List.of(
            ArrayList.class,
            AbstractList.class,
            ArrayDeque.class,
            LinkedHashMap.class,
            LinkedHashSet.class);
    return model.admits(container)
        && (!output.forBrowser
            || usual.contains(container)
            || model.uses(container)
            || (container == TreeMap.class && model.uses(EnumMap.class))
            || (container == TreeSet.class && model.uses(EnumSet.class)));
  }

  private List<String> initialised(Shape shape) {
    return shape.members.stream()
        .skip(shape.constructor == null ? 0 : shape.constructor.getParameterCount())
        .filter(
            member ->
                shape.constructor != null
                    || Constructors.initialiser(model.library, member.field()) != null)
        .map(Shape.Member::name)
        .toList();
  }

  private void addConstants(MethodBody code) {
    boolean sorts =
        Stream.of(TreeMap.class, TreeSet.class, PriorityQueue.class).anyMatch(this::mayHold);
    if (sorts) {
      code.loadArg(0);
      code.call(Constants.class, "addComparators");
    }
    model.constants.forEach(
        (name, field) -> {
          code.loadArg(0);
          code.push(name);
          code.getStatic(field);
          code.call(Constants.class, "add");
        });
    if (sorts || !model.constants.isEmpty()) {
      code.loadArg(0);
      code.call(Constants.class, "follow");
    }
  }

  private void addParts(MethodBody code) {
    for (Field field : model.constantParts) {
      Label other = code.newLabel();
      code.loadArg(1);
      code.ifNotInstance(field.getDeclaringClass(), other);
      code.loadArg(1);
      MethodBody.Holder constant = code.hold(field.getDeclaringClass());
      code.loadArg(0);
      code.push("." + field.getName());
      code.get(constant, field);
      code.call(Constants.class, "add");
      code.mark(other);
    }
  }
}
