package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Run.Context;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Routine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Chooses what tells the runs of one method apart. */
final class Contexts {
  /** Beyond this many runs, a method is told apart by one caller instead of three. */
  private static final int DETAILED_RUNS = 20_000;

  private final Tracer tracer;

  Contexts(Tracer tracer) {
    this.tracer = tracer;
  }

  /** Returns the flags and functions that a call passes or a lambda captures, where known. */
  Map<Integer, Integer> flagsOf(Step step) {
    List<Type> types =
        step.instruction() instanceof InvokeDynamicInsnNode lambda
            ? List.of(Type.getArgumentTypes(lambda.desc))
            : Objects.requireNonNull(Call.of(step.instruction())).operandTypes();
    boolean takesMask =
        step.instruction() instanceof MethodInsnNode call && call.name.endsWith("$default");
    Flags known = tracer.outline(step.routine()).given(step.run.context.flags());
    var flags = new HashMap<Integer, Integer>();
    for (int at = 0; at < types.size(); at++) {
      String type = types.get(at).getDescriptor();
      boolean isFlag =
          type.equals("Z") || type.contains("/function") || (takesMask && type.equals("I"));
      Integer flag = isFlag ? known.operand(step.instruction(), at) : null;
      if (flag != null) {
        flags.put(at, flag);
      }
    }
    return flags;
  }

  /** Returns the context in which {@code step} runs {@code target}. */
  Context of(Step step, Routine target, @Nullable Thing owner) {
    Context outer = step.run.context;
    Map<Integer, Integer> flags =
        step.isLambdaCall()
            ? outer.flags()
            : step.instruction() instanceof MethodInsnNode call
                    && call.desc.equals(target.code().desc)
                ? flagsOf(step)
                : Map.of();
    if (owner != null) {
      return new Context(owner, List.of(), flags);
    }
    var callers = new ArrayList<>(outer.callers());
    // What a constructor's other constructors make belongs to whoever called the first.
    boolean delegates =
        step.isLambdaCall()
            || step.routine().has(Opcodes.ACC_BRIDGE)
            || (target.is("<init>")
                && step.routine().is("<init>")
                && tracer
                    .classes
                    .ancestors(step.routine().owner().name)
                    .contains(target.owner().name));
    if (!delegates && !callers.contains(step.instruction())) {
      callers.add(0, step.instruction());
    }
    boolean detailed = tracer.runs.size() < DETAILED_RUNS && !step.scope().foreign();
    return new Context(
        detailed || isGeneric(step.routine()) ? outer.owner() : null,
        List.copyOf(callers.subList(0, Math.min(callers.size(), detailed ? 3 : 1))),
        flags);
  }

  // A container's methods run once for each container, so that their contents stay apart.
  static boolean isGeneric(Routine routine) {
    return routine.owner().signature != null && routine.owner().signature.startsWith("<");
  }
}
