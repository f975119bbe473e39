package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.shim.Operators;
import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;

/** Corrects single calls, where replacing the method that is called would not help. */
final class CallCorrections implements ClassHolderTransformer {
  private static final String DEQUE_ITERATOR = "java.util.ArrayDeque$1";
  private static final MethodReference CHECK_COPY =
      new MethodReference(
          Operators.class, "checkCopy", int.class, int.class, int.class, void.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      boolean removesFromDeque =
          type.getName().equals(DEQUE_ITERATOR) && method.getName().equals("remove");
      for (Instruction instruction : Instructions.of(method.getProgram())) {
        if (instruction instanceof InvokeInstruction call) {
          MethodReference target = call.getMethod();
          if (target.getClassName().equals("java.lang.System")
              && target.getName().equals("arraycopy")) {
            fixArgumentOrder(call);
          } else if (removesFromDeque && target.getName().equals("modInc")) {
            // When the later items have moved down a place, TeaVM's iterator steps up, not down.
            call.setMethod(
                new MethodReference(target.getClassName(), "modDec", target.getSignature()));
          }
        }
      }
    }
  }

  // TeaVM evaluates the target's arguments before the source's, unless a call has needed them.
  private static void fixArgumentOrder(InvokeInstruction copy) {
    List<? extends Variable> arguments = copy.getArguments();
    copy.insertPrevious(
        Instructions.call(
            copy, CHECK_COPY, null, arguments.get(1), arguments.get(3), arguments.get(4)));
  }
}
