package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.shim.ListCalls;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Sends a call of a list through {@link ListCalls} if TeaVM cannot make it direct. That is known
 * only after its analysis, which must have seen both calls.
 */
final class ListGuards implements ClassHolderTransformer {
  private static final Map<MethodReference, MethodReference> GUARDS =
      Map.of(
          new MethodReference(List.class, "size", int.class),
          new MethodReference(ListCalls.class, "size", List.class, int.class),
          new MethodReference(List.class, "get", int.class, Object.class),
          new MethodReference(ListCalls.class, "get", List.class, int.class, Object.class));

  /** Puts a guarded call before each plain one, for the analysis alone. */
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!isGuarded(type.getName())) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      for (Instruction instruction : ProgramEdits.of(method.getProgram())) {
        if (instruction instanceof InvokeInstruction call && needsGuard(call)) {
          call.insertPrevious(guarded(call, null));
        }
      }
    }
  }

  /** Takes those calls out again, and guards each plain one that is still virtual. */
  static void choose(Program program, String owner) {
    if (!isGuarded(owner)) {
      return;
    }
    for (Instruction instruction : ProgramEdits.of(program)) {
      if (instruction instanceof InvokeInstruction call) {
        if (GUARDS.containsValue(call.getMethod())) {
          call.delete();
        } else if (needsGuard(call)) {
          call.replace(guarded(call, call.getReceiver()));
        }
      }
    }
  }

  private static boolean isGuarded(String type) {
    return !type.startsWith("java.") && !type.equals(ListCalls.class.getName());
  }

  private static boolean needsGuard(InvokeInstruction call) {
    return call.getType() == InvocationType.VIRTUAL && GUARDS.containsKey(call.getMethod());
  }

  @SuppressWarnings("NullAway") // The key is there, as needsGuard held.
  private static Instruction guarded(InvokeInstruction call, @Nullable Variable result) {
    Variable[] operands =
        Stream.concat(Stream.of(call.getInstance()), call.getArguments().stream())
            .toArray(Variable[]::new);
    return ProgramEdits.call(call, GUARDS.get(call.getMethod()), result, operands);
  }
}
