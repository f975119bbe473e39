package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.SignatureType.Argument;
import dev.tactus.check.internal.trace.SignatureType.Named;
import dev.tactus.check.internal.trace.SignatureType.Variable;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Call.Dispatch;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Moves objects through the generic signature of one {@link PlatformCall}. A method can get a
 * {@code T} only from where its signature has one, can call only the methods of the types that it
 * is given, and holds what it keeps in one cell for each type parameter.
 */
final class SignatureFlow {
  private final PlatformCall use;
  private final Heap heap;
  private final Map<TypeVariable<?>, Variable> variables = new HashMap<>();
  private final Map<SignatureType, PossibleValues> inputs = new HashMap<>();
  private final Map<SignatureType, PossibleValues> outputs = new HashMap<>();
  private @Nullable Comparisons comparisons;

  SignatureFlow(PlatformCall use) {
    this.use = use;
    heap = use.tracer.heap;
  }

  /** Hands values to the platform as a {@code shape}. */
  void take(SignatureType shape, PossibleValues values) {
    if (shape instanceof Variable variable) {
      values.flowTo(variable.arriving());
    } else if (shape instanceof Named named && !named.type().isPrimitive()) {
      values.flowTo(input(named));
    }
  }

  PossibleValues input(Named shape) {
    PossibleValues values = inputs.get(shape);
    if (values == null) {
      values = heap.none();
      inputs.put(shape, values);
      values.watch(thing -> open(shape, thing));
      if (shape.arguments().isEmpty()) {
        compare(values);
      }
    }
    return values;
  }

  private void open(Named shape, Thing thing) {
    if (thing.recipe != null) {
      compose(thing, thing.recipe).flowTo(input(shape));
      return;
    }
    callBack(shape, thing);
    boolean isFunction = PlatformCall.isFunction(shape.type());
    for (int at = 0; thing.form() != Form.FUNCTION && at < shape.arguments().size(); at++) {
      Argument argument = shape.arguments().get(at);
      if (argument.gives()) {
        take(argument.shape(), heap.cell(thing, Thing.slot(at)));
      }
      if (argument.takes() && isFunction) {
        give(argument.shape()).flowTo(heap.cell(thing, Thing.slot(at)));
      }
    }
  }

  private PossibleValues compose(Thing function, Function<PlatformCall, PossibleValues> recipe) {
    PossibleValues parts = use.composed.get(function);
    if (parts == null) {
      parts = heap.none();
      use.composed.put(function, parts);
      recipe.apply(use).flowTo(parts);
    }
    return parts;
  }

  /** Calls whichever methods of {@code shape} the game's own code answers for a thing. */
  void callBack(Named shape, Thing thing) {
    if (thing.form() != Form.FUNCTION && use.tracer.classes.find(thing.type()) == null) {
      return;
    }
    Map<TypeVariable<?>, SignatureType> bound = SignatureType.bindings(shape);
    Function<TypeVariable<?>, SignatureType> meaning =
        it -> bound.containsKey(it) ? bound.get(it) : variable(it);
    for (Method callback : use.tracer.signatures.overridable(shape.type())) {
      String descriptor = org.objectweb.asm.Type.getMethodDescriptor(callback);
      var back =
          new Call(
              ClassFiles.nameOf(shape.type()), callback.getName(), descriptor, Dispatch.VIRTUAL);
      if (use.tracer.answers(thing, back) && mayCall(callback, thing)) {
        var arguments = new ArrayList<>(List.of(heap.just(thing)));
        for (Type parameter : callback.getGenericParameterTypes()) {
          arguments.add(give(SignatureType.of(parameter, meaning)));
        }
        PossibleValues answers = heap.none();
        SignatureType returned = SignatureType.of(callback.getGenericReturnType(), meaning);
        take(returned, answers);
        use.tracer.texts.observe(use.step, answers);
        if (returned instanceof Named named && PlatformCall.isOrdered(named.type())) {
          use.order.observe(answers);
        }
        use.tracer.call(use.step, use.scopeFor(shape.type()), back, arguments, answers);
      }
    }
  }

  // The platform changes a collection of the game's own only in a call that is meant to.
  private boolean mayCall(Method callback, Thing thing) {
    String name = ClassFiles.nameOf(callback.getDeclaringClass()) + "." + callback.getName();
    return thing.form() == Form.FUNCTION
        || PlatformCall.isFunction(callback.getDeclaringClass())
        || !Habit.CHANGES.of(name)
        || (Habit.CHANGES.of(use.member) && use.operands.get(0).things().contains(thing));
  }

  /** Returns what the platform may hand out as a {@code shape}. */
  PossibleValues give(SignatureType shape) {
    if (shape instanceof Variable variable) {
      return variable.all();
    }
    PossibleValues values = outputs.get(shape);
    if (values == null) {
      values = heap.none();
      outputs.put(shape, values);
      var named = (Named) shape;
      if (Throwable.class.isAssignableFrom(named.type())) {
        heap.thrown.flowTo(values);
      }
      if (!named.type().isPrimitive() && named.type() != Object.class) {
        values.add(create(named));
      }
    }
    return values;
  }

  private Thing create(Named shape) {
    Class<?> type = shape.type();
    if (Heap.isValueType(ClassFiles.nameOf(type))) {
      return heap.value(ClassFiles.nameOf(type));
    }
    boolean isFunction = PlatformCall.isFunction(type);
    // The parts of a function are made anew for each use, and what they make is not shared.
    Thing thing =
        isFunction
            ? new Thing(ClassFiles.nameOf(type), Form.DECLARED, use.scope)
            : use.made(type, Form.DECLARED, List.of(use.member, use.table != null));
    if (PlatformCall.isOrdered(type)
        && (use.table != null || (Habit.HASHES.of(use.member) && type != List.class))) {
      thing.unordered = true;
      thing.table = use.table == null ? null : use.table.table();
    }
    for (int at = 0; at < shape.arguments().size(); at++) {
      SignatureType item = shape.arguments().get(at).shape();
      PossibleValues slot = heap.cell(thing, Thing.slot(at));
      give(item).flowTo(slot);
      if (isFunction && (at == 0 || item instanceof Variable)) {
        take(item, slot);
      }
    }
    if (type == UnaryOperator.class || type == BinaryOperator.class) {
      // They are used as a Function or a BiFunction, whose type parameters are all this one.
      thing.cells.put(Thing.slot(1), heap.cell(thing, Thing.ITEMS));
      thing.cells.put(Thing.slot(2), heap.cell(thing, Thing.ITEMS));
    }
    if (Habit.SHOWS.of(use.member) && !use.operands.isEmpty()) {
      use.operands.get(0).flowTo(heap.cell(thing, Thing.BACKING));
    }
    return thing;
  }

  SignatureType shapeOf(Type type) {
    return SignatureType.of(type, this::variable);
  }

  Variable variable(TypeVariable<?> declared) {
    return variables.computeIfAbsent(
        declared,
        unused -> {
          var variable = new Variable(heap.none(), heap.none());
          variable.arriving().flowTo(variable.all());
          compare(variable.all());
          return variable;
        });
  }

  private void compare(PossibleValues values) {
    if (!Habit.ONLY_HOLDS.of(use.member)) {
      if (comparisons == null) {
        comparisons = new Comparisons(use.tracer, use.step, use.scope);
      }
      comparisons.add(values);
    }
  }
}
