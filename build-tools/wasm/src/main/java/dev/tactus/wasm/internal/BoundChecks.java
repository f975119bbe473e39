package dev.tactus.wasm.internal;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BoundCheckInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.model.util.DefinitionExtractor;
import org.teavm.model.util.UsageExtractor;

/**
 * Tests every index of an array. TeaVM leaves out tests that it wrongly believes cannot fail, and
 * then a bad index stops the module where the JVM would throw.
 */
final class BoundChecks {
  private final Map<Variable, Instruction> origins;

  private BoundChecks(List<Instruction> instructions) {
    origins = ProgramEdits.origins(instructions);
  }

  static void add(Program program) {
    List<Instruction> instructions = ProgramEdits.of(program);
    var checks = new BoundChecks(instructions);
    for (Instruction instruction : instructions) {
      if (instruction instanceof GetElementInstruction load) {
        checks.guard(load, load.getArray(), load.getIndex(), load::setIndex);
      } else if (instruction instanceof PutElementInstruction store) {
        checks.guard(store, store.getArray(), store.getIndex(), store::setIndex);
      }
    }
  }

  /**
   * Makes each store and call independent of the check before it. TeaVM would merge the two into
   * one statement, and then make the check before it computes the value or the arguments.
   */
  static void detachFromStores(Program program) {
    List<Instruction> instructions = ProgramEdits.of(program);
    Map<Variable, Instruction> origins = ProgramEdits.origins(instructions);
    for (Instruction instruction : instructions) {
      if (instruction instanceof PutElementInstruction store
          && origins.get(store.getIndex()) instanceof BoundCheckInstruction check) {
        store.setIndex(check.getIndex());
      } else if (instruction instanceof PutFieldInstruction store
          && origins.get(store.getInstance()) instanceof NullCheckInstruction check) {
        store.setInstance(check.getValue());
      } else if (instruction instanceof InvokeInstruction call
          && origins.get(call.getInstance()) instanceof NullCheckInstruction check
          && followsAnEffect(call)) {
        call.setInstance(check.getValue());
      }
    }
  }

  /**
   * Returns whether making one of a call's arguments may change something, or throw its own way.
   */
  private static boolean followsAnEffect(InvokeInstruction call) {
    Set<Variable> needed = new HashSet<>(call.getArguments());
    var definitions = new DefinitionExtractor();
    var usages = new UsageExtractor();
    for (Instruction before = call.getPrevious(); before != null; before = before.getPrevious()) {
      before.acceptVisitor(definitions);
      if (Arrays.stream(definitions.getDefinedVariables()).anyMatch(needed::contains)) {
        if (before instanceof InvokeInstruction || Pins.mayThrow(before)) {
          return true;
        }
        before.acceptVisitor(usages);
        needed.addAll(List.of(usages.getUsedVariables()));
      }
    }
    return false;
  }

  private void guard(Instruction access, Variable array, Variable index, Consumer<Variable> use) {
    int known = constant(index);
    if (known < 0 || known >= knownLength(array)) {
      var check = new BoundCheckInstruction();
      check.setLower(known < 0);
      check.setArray(array);
      check.setIndex(index);
      check.setReceiver(access.getProgram().createVariable());
      check.setLocation(access.getLocation());
      access.insertPrevious(check);
      use.accept(check.getReceiver());
    }
  }

  private int knownLength(Variable array) {
    return origins.get(array) instanceof UnwrapArrayInstruction unwrap
            && origins.get(unwrap.getArray()) instanceof ConstructArrayInstruction made
        ? constant(made.getSize())
        : -1;
  }

  private int constant(Variable value) {
    return origins.get(value) instanceof IntegerConstantInstruction it ? it.getConstant() : -1;
  }
}
