package dev.tactus.wasm.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.DefinitionExtractor;

/** Edits to TeaVM's intermediate form. */
final class ProgramEdits {
  private ProgramEdits() {}

  /** Returns a list that later edits leave alone. */
  static List<Instruction> of(@Nullable Program program) {
    var all = new ArrayList<Instruction>();
    if (program != null) {
      for (BasicBlock block : program.getBasicBlocks()) {
        block.forEach(all::add);
      }
    }
    return all;
  }

  /** Returns the instruction that gives each variable its value. */
  static Map<Variable, Instruction> origins(List<Instruction> instructions) {
    var origins = new HashMap<Variable, Instruction>();
    var definitions = new DefinitionExtractor();
    for (Instruction instruction : instructions) {
      instruction.acceptVisitor(definitions);
      for (Variable defined : definitions.getDefinedVariables()) {
        origins.put(defined, instruction);
      }
    }
    return origins;
  }

  /** Returns a call of a static method, at the source line of {@code origin}. */
  static InvokeInstruction call(
      Instruction origin,
      MethodReference method,
      @Nullable Variable result,
      Variable... arguments) {
    var call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setArguments(arguments);
    call.setReceiver(result);
    call.setLocation(origin.getLocation());
    return call;
  }

  static void replaceWithCall(BinaryInstruction operation, MethodReference method) {
    operation.replace(
        call(
            operation,
            method,
            operation.getReceiver(),
            operation.getFirstOperand(),
            operation.getSecondOperand()));
  }
}
