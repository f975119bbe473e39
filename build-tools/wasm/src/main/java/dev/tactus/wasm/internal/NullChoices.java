package dev.tactus.wasm.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.NullConstantInstruction;

/**
 * Replaces a choice among nulls with null. TeaVM finds no type for such a choice, and so loses its
 * result.
 */
final class NullChoices {
  private NullChoices() {}

  /** Returns whether there was one. */
  static boolean replace(Program program) {
    Set<Variable> nulls = new HashSet<>();
    List<Phi> choices = new ArrayList<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      choices.addAll(block.getPhis());
      for (Instruction instruction : block) {
        if (instruction instanceof NullConstantInstruction constant) {
          nulls.add(constant.getReceiver());
        }
      }
    }
    // Choices in a loop depend on each other, so each counts as null until it is seen not to be.
    choices.forEach(phi -> nulls.add(phi.getReceiver()));
    do {
      choices.stream()
          .filter(phi -> !phi.getIncomings().stream().allMatch(it -> nulls.contains(it.getValue())))
          .forEach(phi -> nulls.remove(phi.getReceiver()));
    } while (choices.removeIf(phi -> !nulls.contains(phi.getReceiver())));
    for (Phi phi : choices) {
      var constant = new NullConstantInstruction();
      constant.setReceiver(phi.getReceiver());
      phi.getBasicBlock().getPhis().remove(phi);
      program.basicBlockAt(0).addFirst(constant);
    }
    return !choices.isEmpty();
  }
}
