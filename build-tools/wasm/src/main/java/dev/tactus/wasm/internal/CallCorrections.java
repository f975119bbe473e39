package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.shim.DigitsShim;
import dev.tactus.wasm.internal.shim.Operators;
import java.util.List;
import org.teavm.classlib.impl.text.DoubleAnalyzer;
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
  private static final MethodReference CHECK_COPY =
      new MethodReference(
          Operators.class, "checkCopy", int.class, int.class, int.class, void.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      for (Instruction instruction : Instructions.of(method.getProgram())) {
        if (instruction instanceof InvokeInstruction call) {
          MethodReference target = call.getMethod();
          if (target.getClassName().equals("java.lang.System")
              && target.getName().equals("arraycopy")) {
            fixArgumentOrder(call);
          } else if (target.getClassName().equals(DoubleAnalyzer.class.getName())
              && target.getName().equals("analyze")) {
            // Replacing the method would still run its class's initialiser, which has the tables.
            call.setMethod(new MethodReference(DigitsShim.class.getName(), target.getDescriptor()));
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
