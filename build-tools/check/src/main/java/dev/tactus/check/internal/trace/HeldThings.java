package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Run.Context;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.engine.Engine;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.HeldValues;
import dev.tactus.fingerprint.spi.Routine;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes things of the engines and of what they hold, which unseen code may have given them. */
final class HeldThings {
  private final Tracer tracer;
  private final Heap heap;
  private final IdentityHashMap<Object, List<Thing>> seen = new IdentityHashMap<>();

  /** The constructors that may have made them. */
  final List<Run> constructors = new ArrayList<>();

  private final PossibleValues own;

  HeldThings(Tracer tracer) {
    this.tracer = tracer;
    heap = tracer.heap;
    own = heap.none();
  }

  /** Adds the things for {@code value} to {@code holder}. Those at one {@code place} are merged. */
  void add(@Nullable Object value, Object place, PossibleValues holder) {
    if (value == null) {
      return;
    }
    Class<?> type =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    String name = ClassFiles.nameOf(type);
    if (Heap.isValueType(name)) {
      holder.add(heap.value(name));
    } else if (type.isEnum()) {
      tracer.constantsOf(name, Scope.ENGINE).flowTo(holder);
    } else if (seen.containsKey(value)) {
      seen.get(value).forEach(holder::add);
    } else {
      List<Thing> things = type.isHidden() ? lambdas(type) : List.of(thing(value, name, place));
      seen.put(value, things);
      for (Thing thing : things) {
        holder.add(thing);
        heap.later(() -> addParts(value, thing, place));
      }
    }
  }

  private Thing thing(Object value, String name, Object place) {
    boolean isEngine = value instanceof Engine;
    Thing thing =
        heap.thing(
            List.of(HeldThings.class, name, isEngine ? "" : place),
            () -> construct(new Thing(name, Form.EXACT, Scope.ENGINE)));
    thing.unordered = heap.isHashTable(name);
    if (isEngine) {
      tracer.engines.put(name, thing);
    }
    return thing;
  }

  private Thing construct(Thing thing) {
    ClassNode type = tracer.classes.find(thing.type());
    if (type != null) {
      own.add(thing);
      tracer.initialise(type.name, Scope.ENGINE);
      for (MethodNode method : type.methods) {
        if (method.name.equals("<init>")) {
          Run run = tracer.run(new Routine(type, method), Scope.ENGINE, Context.NONE);
          run.parameter(0).add(thing);
          for (int at = Type.getArgumentCount(method.desc); at > 0; at--) {
            own.flowTo(run.parameter(at));
          }
          constructors.add(run);
        }
      }
    }
    return thing;
  }

  // A lambda does not say which one it is, so all like it count.
  private List<Thing> lambdas(Class<?> type) {
    String shape = ClassFiles.nameOf(type.getInterfaces()[0]);
    ClassNode host =
        tracer.classes.find(ClassFiles.nameOf(type).replaceFirst("\\$\\$Lambda.*", ""));
    var things = new ArrayList<Thing>();
    for (MethodNode method : host == null ? List.<MethodNode>of() : host.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (host != null
            && instruction instanceof InvokeDynamicInsnNode lambda
            && Call.of(lambda) != null
            && Type.getReturnType(lambda.desc).getInternalName().equals(shape)) {
          Step origin =
              tracer.lambdas.step(new Routine(host, method), lambda, Scope.ENGINE, Context.NONE);
          things.add(heap.made(origin, Scope.ENGINE, shape, Form.FUNCTION, ""));
        }
      }
    }
    return things;
  }

  private void addParts(Object value, Thing thing, Object place) {
    if (value instanceof Object[] array) {
      addItems(Arrays.asList(array), thing, 0, place);
    } else if (!ClassFiles.isPlatform(ClassFiles.nameOf(value.getClass()))) {
      int position = 0;
      for (Field field : HeldValues.fieldsOf(value.getClass())) {
        String cell = thing.form() == Form.FUNCTION ? Thing.captured(position++) : field.getName();
        if (!field.getType().isPrimitive()) {
          add(read(field, value), field, heap.cell(thing, cell));
        }
      }
    } else if (value instanceof Map<?, ?> map) {
      addItems(map.keySet(), thing, 0, place);
      addItems(map.values(), thing, 1, place);
    } else if (value instanceof Collection<?> items) {
      addItems(items, thing, 0, place);
    } else if (value instanceof Optional<?> optional) {
      addItems(optional.stream().toList(), thing, 0, place);
    }
  }

  private void addItems(Collection<?> items, Thing thing, int slot, Object place) {
    items.forEach(item -> add(item, List.of(place, slot), heap.cell(thing, Thing.slot(slot))));
  }

  private static @Nullable Object read(Field field, Object holder) {
    try {
      field.setAccessible(true);
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("Could not read " + field, e);
    }
  }
}
