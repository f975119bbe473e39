package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Run.Context;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Routine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Follows the calls that lambdas and method references stand for. */
final class LambdaCalls {
  private final Tracer tracer;
  private final Heap heap;
  private final Map<List<?>, Run> known = new HashMap<>();

  LambdaCalls(Tracer tracer) {
    this.tracer = tracer;
    heap = tracer.heap;
  }

  /**
   * Returns a step for the call that {@code lambda}, an instruction of {@code host}, stands for.
   */
  Step step(Routine host, AbstractInsnNode lambda, Scope scope, Context context) {
    var run = new Run(host, scope, context, heap);
    run.isLambdaCall = true;
    tracer.runs.add(run);
    return run.step(lambda, scope);
  }

  static boolean answers(Thing thing, Call call) {
    return thing.form() == Form.FUNCTION
        && thing.recipe == null
        && thing.origin != null
        && thing.origin.instruction() instanceof InvokeDynamicInsnNode lambda
        && lambda.name.equals(call.name())
        && ((Type) lambda.bsmArgs[0]).getArgumentCount()
            == Type.getArgumentCount(call.descriptor());
  }

  /** Makes {@code caller} call a lambda, which is the first operand. */
  void call(
      Step caller,
      Scope scope,
      Thing lambda,
      List<PossibleValues> operands,
      PossibleValues result) {
    Step origin = Objects.requireNonNull(lambda.origin);
    var context =
        new Context(lambda, List.of(caller.instruction()), tracer.contexts.flagsOf(origin));
    List<?> key = List.of(scope, context);
    Run run = known.get(key);
    if (run == null) {
      Step step = step(origin.routine(), origin.instruction(), scope, context);
      run = step.run;
      known.put(key, run);
      var made = (InvokeDynamicInsnNode) origin.instruction();
      var arguments = new ArrayList<PossibleValues>();
      for (int at = 0; at < Type.getArgumentCount(made.desc); at++) {
        arguments.add(heap.cell(lambda, Thing.captured(at)));
      }
      for (int at = 1; at < operands.size(); at++) {
        arguments.add(run.parameter(at));
      }
      heap.later(() -> follow(step, arguments));
    }
    caller.callees.add(run);
    Tracer.join(run, operands, 1, result);
  }

  /** Follows the call that a lambda stands for, given what it captured and then its arguments. */
  void follow(Step step, List<PossibleValues> arguments) {
    Call call = Objects.requireNonNull(Call.of(step.instruction()));
    var operands = new ArrayList<>(arguments);
    Type returned = Type.getReturnType(call.descriptor());
    if (call.name().equals("<init>")) {
      operands.add(0, heap.just(tracer.create(step, step.scope(), call.owner())));
      operands.get(0).flowTo(step.run.result);
    } else if (returned.getSort() != Type.VOID && returned.getSort() < Type.ARRAY) {
      step.run.result.add(heap.value(Texts.boxOf(returned)));
    }
    step.operands = operands;
    tracer.call(step, step.scope(), call, operands, step.run.result);
  }
}
