package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.SignatureType.Argument;
import dev.tactus.check.internal.trace.SignatureType.Named;
import dev.tactus.check.internal.trace.SignatureType.Variable;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Call.Dispatch;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.BaseStream;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * One call into the JDK or Tactus, whose code is not read. The generic signature says enough: a
 * method can get a {@code T} only from where its signature has one, can call only the methods of
 * the types that it is given, and holds what it keeps in one cell for each type parameter.
 */
final class PlatformCall {
  final Tracer tracer;
  final Step step;
  final Scope scope;
  final Call call;
  final List<PossibleValues> operands;

  /** The declaring class, a dot and the method's name. */
  final String member;

  private final Heap heap;
  private final @Nullable Executable method;
  private final Map<TypeVariable<?>, Variable> variables = new HashMap<>();
  private final Map<SignatureType, PossibleValues> inputs = new HashMap<>();
  private final Map<SignatureType, PossibleValues> outputs = new HashMap<>();
  private final Map<Thing, PossibleValues> composed;
  private final HashOrder order;
  private @Nullable Comparisons comparisons;

  /** The hash table in whose order the results come, if any. */
  private @Nullable Thing table;

  PlatformCall(Tracer tracer, Step step, Scope scope, Call call, List<PossibleValues> operands) {
    this(tracer, step, scope, call, operands, new HashMap<>());
  }

  private PlatformCall(
      Tracer tracer,
      Step step,
      Scope scope,
      Call call,
      List<PossibleValues> operands,
      Map<Thing, PossibleValues> composed) {
    this.tracer = tracer;
    this.step = step;
    this.scope = scope;
    this.call = call;
    this.operands = operands;
    this.composed = composed;
    heap = tracer.heap;
    method = tracer.signatures.of(call);
    member =
        (method == null ? call.owner() : ClassFiles.nameOf(method.getDeclaringClass()))
            + "."
            + call.name();
    order = new HashOrder(this);
  }

  void giveResult(PossibleValues result) {
    step.callsPlatform |= call.equals(Call.of(step.instruction()));
    tracer.texts.watch(this, result);
    if (new UntypedCalls(this).follow(result) || method == null) {
      return;
    }
    if (method instanceof Method named && isFunction(named.getReturnType())) {
      // Its parts run when it is used, which may be long after and in another scope.
      Thing function = made(named.getReturnType(), Form.FUNCTION, member);
      var parts = new ArrayList<PossibleValues>();
      for (PossibleValues operand : operands) {
        parts.add(heap.cell(function, Thing.captured(parts.size())));
        operand.flowTo(parts.get(parts.size() - 1));
      }
      function.recipe =
          user ->
              new PlatformCall(
                      tracer,
                      user.step,
                      user.scopeFor(named.getReturnType()),
                      call,
                      parts,
                      user.composed)
                  .follow(named);
      result.add(function);
    } else {
      follow(method).flowTo(result);
      if (call.dispatch() != Dispatch.STATIC
          || (method.getParameterCount() > 0 && isOrdered(method.getParameterTypes()[0]))) {
        order.watchReceiver(result);
      }
    }
  }

  /** Follows the call again, for the items of a hash table. */
  PossibleValues followUnordered(Thing source, boolean keepsOrder) {
    Scope inner = call.descriptor().contains("/function/") ? scope.enter(Kind.UNORDERED) : scope;
    var again =
        new PlatformCall(
            tracer, step, inner, call, Tracer.replaceFirst(operands, heap.just(source)));
    again.table = keepsOrder ? source : null;
    return method == null ? heap.none() : again.follow(method);
  }

  private PossibleValues follow(Executable target) {
    Type[] parameters = target.getGenericParameterTypes();
    int first = call.dispatch() == Dispatch.STATIC ? 0 : 1;
    for (int at = 0; at < parameters.length && at + first < operands.size(); at++) {
      SignatureType shape = shapeOf(parameters[at]);
      PossibleValues operand = operands.get(at + first);
      take(shape, operand);
      if (shape instanceof Named named && !named.type().isPrimitive()) {
        step.read(operand, Thing.ITEMS);
        if (isOrdered(named.type()) && at + first > 0) {
          order.watchArgument(operand);
        } else if (RandomGenerator.class.isAssignableFrom(named.type())
            || (named.type().isArray() && Habit.FILLS.of(member))) {
          step.write(operand, Thing.ITEMS, null);
        }
      }
    }
    if (first == 1) {
      receive(target.getDeclaringClass());
    } else if (parameters.length > 0
        && Habit.CHANGES.of(member)
        && shapeOf(parameters[0]) instanceof Named named) {
      change(operands.get(0), named.arguments().stream().map(Argument::shape).toList());
    }
    if (member.equals("dev/tactus/rng/Arc4Random.shuffle")) {
      change(operands.get(1), List.of());
    }
    if (member.startsWith("java/util/stream/Collectors.")) {
      Arrays.stream(target.getTypeParameters()).forEach(this::fillSupplied);
    }
    return target instanceof Method named
        ? give(shapeOf(named.getGenericReturnType()))
        : heap.none();
  }

  private void receive(Class<?> type) {
    PossibleValues receivers = operands.get(0);
    List<Variable> own = Arrays.stream(type.getTypeParameters()).map(this::variable).toList();
    var shape = new Named(type, own.stream().map(it -> new Argument(it, true, true)).toList());
    boolean creates = call.name().equals("<init>");
    step.read(receivers, Thing.ITEMS);
    receivers.watch(
        thing -> {
          if (thing.recipe != null) {
            input(shape).add(thing);
            return;
          }
          for (int at = 0; at < own.size(); at++) {
            heap.cell(thing, Thing.slot(at)).flowTo(own.get(at).all());
          }
          if (!creates && !member.startsWith("dev/tactus/")) {
            callBack(shape, thing);
          }
        });
    if (creates || Habit.CHANGES.of(member)) {
      change(receivers, List.copyOf(own));
    } else if (Habit.ADVANCES.of(member)) {
      step.write(receivers, Thing.ITEMS, null);
      if (member.startsWith("dev/tactus/")) {
        change(receivers, List.of());
      }
    }
  }

  /** Changes some things and whatever they are views of, by putting the arriving items in. */
  void change(PossibleValues targets, List<SignatureType> items) {
    PossibleValues changed = heap.none();
    targets.only(thing -> thing.form() != Form.FUNCTION).flowTo(changed);
    changed.watch(thing -> heap.cell(thing, Thing.BACKING).flowTo(changed));
    if (items.isEmpty()) {
      step.write(changed, Thing.ITEMS, null);
    }
    for (int at = 0; at < items.size(); at++) {
      String slot = Thing.slot(at);
      PossibleValues arriving = items.get(at) instanceof Variable it ? it.arriving() : heap.none();
      step.write(changed, Thing.ITEMS, arriving);
      changed.watch(thing -> arriving.flowTo(heap.cell(thing, slot)));
    }
  }

  // Only its bound says that a collector puts its items into the collection that it is supplied.
  private void fillSupplied(TypeVariable<?> supplied) {
    if (supplied.getBounds()[0] instanceof ParameterizedType bound) {
      Type[] items = bound.getActualTypeArguments();
      for (int at = 0; at < items.length; at++) {
        String slot = Thing.slot(at);
        PossibleValues collected = give(shapeOf(items[at]));
        variable(supplied).all().watch(thing -> collected.flowTo(heap.cell(thing, slot)));
      }
    }
  }

  /** Hands values to the platform as a {@code shape}. */
  private void take(SignatureType shape, PossibleValues values) {
    if (shape instanceof Variable variable) {
      values.flowTo(variable.arriving());
    } else if (shape instanceof Named named && !named.type().isPrimitive()) {
      values.flowTo(input(named));
    }
  }

  private PossibleValues input(Named shape) {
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
    boolean isFunction = isFunction(shape.type());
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
    PossibleValues parts = composed.get(function);
    if (parts == null) {
      parts = heap.none();
      composed.put(function, parts);
      recipe.apply(this).flowTo(parts);
    }
    return parts;
  }

  /** Calls whichever methods of {@code shape} the game's own code answers for a thing. */
  private void callBack(Named shape, Thing thing) {
    if (thing.form() != Form.FUNCTION && tracer.classes.find(thing.type()) == null) {
      return;
    }
    Map<TypeVariable<?>, SignatureType> bound = SignatureType.bindings(shape);
    Function<TypeVariable<?>, SignatureType> meaning =
        it -> bound.containsKey(it) ? bound.get(it) : variable(it);
    for (Method callback : tracer.signatures.overridable(shape.type())) {
      String descriptor = org.objectweb.asm.Type.getMethodDescriptor(callback);
      var back =
          new Call(
              ClassFiles.nameOf(shape.type()), callback.getName(), descriptor, Dispatch.VIRTUAL);
      if (tracer.answers(thing, back) && mayCall(callback, thing)) {
        var arguments = new ArrayList<>(List.of(heap.just(thing)));
        for (Type parameter : callback.getGenericParameterTypes()) {
          arguments.add(give(SignatureType.of(parameter, meaning)));
        }
        PossibleValues answers = heap.none();
        SignatureType returned = SignatureType.of(callback.getGenericReturnType(), meaning);
        take(returned, answers);
        tracer.texts.observe(step, answers);
        if (returned instanceof Named named && isOrdered(named.type())) {
          order.observe(answers);
        }
        tracer.call(step, scopeFor(shape.type()), back, arguments, answers);
      }
    }
  }

  // The platform changes a collection of the game's own only in a call that is meant to.
  private boolean mayCall(Method callback, Thing thing) {
    String name = ClassFiles.nameOf(callback.getDeclaringClass()) + "." + callback.getName();
    return thing.form() == Form.FUNCTION
        || isFunction(callback.getDeclaringClass())
        || !Habit.CHANGES.of(name)
        || (Habit.CHANGES.of(member) && operands.get(0).things().contains(thing));
  }

  /** Returns what the platform may hand out as a {@code shape}. */
  private PossibleValues give(SignatureType shape) {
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
    boolean isFunction = isFunction(type);
    // The parts of a function are made anew for each use, and what they make is not shared.
    Thing thing =
        isFunction
            ? new Thing(ClassFiles.nameOf(type), Form.DECLARED, scope)
            : made(type, Form.DECLARED, List.of(member, table != null));
    if (isOrdered(type) && (table != null || (Habit.HASHES.of(member) && type != List.class))) {
      thing.unordered = true;
      thing.table = table == null ? null : table.table();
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
    if (Habit.SHOWS.of(member) && !operands.isEmpty()) {
      operands.get(0).flowTo(heap.cell(thing, Thing.BACKING));
    }
    return thing;
  }

  private Thing made(Class<?> type, Form form, Object role) {
    return heap.made(step, scope, ClassFiles.nameOf(type), form, role);
  }

  private SignatureType shapeOf(Type type) {
    return SignatureType.of(type, this::variable);
  }

  private Variable variable(TypeVariable<?> declared) {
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
    if (!Habit.ONLY_HOLDS.of(member)) {
      if (comparisons == null) {
        comparisons = new Comparisons(tracer, step, scope);
      }
      comparisons.add(values);
    }
  }

  private Scope scopeFor(Class<?> function) {
    return function == Comparator.class ? scope.enter(Kind.COMPARISON) : scope;
  }

  private static boolean isFunction(Class<?> type) {
    return type == Comparator.class
        || type == Collector.class
        || type.getPackageName().equals("java.util.function");
  }

  private static boolean isOrdered(Class<?> type) {
    return Iterable.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type)
        || BaseStream.class.isAssignableFrom(type);
  }
}
