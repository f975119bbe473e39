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
import java.util.random.RandomGenerator;
import java.util.stream.BaseStream;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * One call into the JDK or Tactus, whose code is not read. Its generic signature and its {@link
 * Habit}s say enough.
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
  private final SignatureFlow flow;
  private final @Nullable Executable method;
  final Map<Thing, PossibleValues> composed;
  final HashOrder order;

  /** The hash table in whose order the results come, if any. */
  @Nullable Thing table;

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
    flow = new SignatureFlow(this);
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
      SignatureType shape = flow.shapeOf(parameters[at]);
      PossibleValues operand = operands.get(at + first);
      flow.take(shape, operand);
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
        && flow.shapeOf(parameters[0]) instanceof Named named) {
      change(operands.get(0), named.arguments().stream().map(Argument::shape).toList());
    }
    if (member.equals("dev/tactus/rng/Arc4Random.shuffle")) {
      change(operands.get(1), List.of());
    }
    if (member.startsWith("java/util/stream/Collectors.")) {
      Arrays.stream(target.getTypeParameters()).forEach(this::fillSupplied);
    }
    return target instanceof Method named
        ? flow.give(flow.shapeOf(named.getGenericReturnType()))
        : heap.none();
  }

  private void receive(Class<?> type) {
    PossibleValues receivers = operands.get(0);
    List<Variable> own = Arrays.stream(type.getTypeParameters()).map(flow::variable).toList();
    var shape = new Named(type, own.stream().map(it -> new Argument(it, true, true)).toList());
    boolean creates = call.name().equals("<init>");
    step.read(receivers, Thing.ITEMS);
    receivers.watch(
        thing -> {
          if (thing.recipe != null) {
            flow.input(shape).add(thing);
            return;
          }
          for (int at = 0; at < own.size(); at++) {
            heap.cell(thing, Thing.slot(at)).flowTo(own.get(at).all());
          }
          if (!creates && !member.startsWith("dev/tactus/")) {
            flow.callBack(shape, thing);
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
        PossibleValues collected = flow.give(flow.shapeOf(items[at]));
        flow.variable(supplied).all().watch(thing -> collected.flowTo(heap.cell(thing, slot)));
      }
    }
  }

  Thing made(Class<?> type, Form form, Object role) {
    return heap.made(step, scope, ClassFiles.nameOf(type), form, role);
  }

  Scope scopeFor(Class<?> function) {
    return function == Comparator.class ? scope.enter(Kind.COMPARISON) : scope;
  }

  static boolean isFunction(Class<?> type) {
    return type == Comparator.class
        || type == Collector.class
        || type.getPackageName().equals("java.util.function");
  }

  static boolean isOrdered(Class<?> type) {
    return Iterable.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type)
        || BaseStream.class.isAssignableFrom(type);
  }
}
