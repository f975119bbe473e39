package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Call.Dispatch;
import dev.tactus.fingerprint.spi.Routine;
import java.util.List;

/** What the platform may ask of any object that one step gives it: equality, a hash, an order. */
final class Comparisons {
  static final Call COMPARE_TO = method("compareTo", "(Ljava/lang/Object;)I");
  private static final Call EQUALS = method("equals", "(Ljava/lang/Object;)Z");
  private static final Call HASH_CODE = method("hashCode", "()I");

  private final Tracer tracer;
  private final Step step;
  private final PossibleValues compared;

  Comparisons(Tracer tracer, Step step, Scope scope) {
    this.tracer = tracer;
    this.step = step;
    Heap heap = tracer.heap;
    compared = heap.none();
    compared.watch(
        thing -> {
          ask(thing, EQUALS, scope);
          ask(thing, HASH_CODE, scope.enter(Kind.LOOKUP));
          if (heap.is(thing, "java/lang/Comparable")) {
            ask(thing, COMPARE_TO, scope.enter(Kind.COMPARISON));
          }
          for (String slot : List.of(Thing.slot(0), Thing.slot(1))) {
            if (tracer.classes.find(thing.type()) == null) {
              heap.cell(thing, slot).flowTo(compared);
            }
          }
        });
  }

  void add(PossibleValues values) {
    values.flowTo(compared);
  }

  private void ask(Thing thing, Call call, Scope scope) {
    Routine target = tracer.resolve(thing.type(), call);
    if (target != null && !scope.foreign()) {
      tracer.callShared(
          step, scope, target, thing, call.equals(HASH_CODE) ? null : compared, tracer.heap.none());
    }
  }

  private static Call method(String name, String descriptor) {
    return new Call(Heap.OBJECT, name, descriptor, Dispatch.VIRTUAL);
  }
}
