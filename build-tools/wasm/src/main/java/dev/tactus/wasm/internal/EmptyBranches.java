package dev.tactus.wasm.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryBranchingInstruction;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.JumpInstruction;

/**
 * Removes a branch whose two ways do the same. Left to TeaVM's last stage, it would go together
 * with the checks in its condition.
 */
final class EmptyBranches {
  private EmptyBranches() {}

  /** The first block on a way that does something, and the block before it. */
  private record Arrival(BasicBlock from, BasicBlock at) {
    static Arrival of(BasicBlock branch, BasicBlock first) {
      var arrival = new Arrival(branch, first);
      // The count ends a loop that does nothing.
      for (int left = branch.getProgram().basicBlockCount();
          left > 0 && isIdle(arrival.at);
          left--) {
        var jump = (JumpInstruction) arrival.at.getLastInstruction();
        arrival = new Arrival(arrival.at, jump.getTarget());
      }
      return arrival;
    }

    List<@Nullable Variable> values() {
      return at.getPhis().stream().map(this::valueOf).toList();
    }

    private @Nullable Variable valueOf(Phi phi) {
      return phi.getIncomings().stream()
          .filter(incoming -> incoming.getSource() == from)
          .map(Incoming::getValue)
          .findFirst()
          .orElse(null);
    }
  }

  /** Returns whether there was one. */
  static boolean remove(Program program) {
    boolean changed = false;
    for (BasicBlock block : program.getBasicBlocks()) {
      Instruction last = block.getLastInstruction();
      if (last instanceof BranchingInstruction branch) {
        changed |= removeIfEmpty(block, branch.getConsequent(), branch.getAlternative());
      } else if (last instanceof BinaryBranchingInstruction branch) {
        changed |= removeIfEmpty(block, branch.getConsequent(), branch.getAlternative());
      }
    }
    return changed;
  }

  private static boolean removeIfEmpty(BasicBlock block, BasicBlock yes, BasicBlock no) {
    Arrival first = Arrival.of(block, yes);
    Arrival second = Arrival.of(block, no);
    if (first.at != second.at || !first.values().equals(second.values())) {
      return false;
    }
    var jump = new JumpInstruction();
    // The way that is given up must not be one that a phi names.
    jump.setTarget(no == second.at ? no : yes);
    block.getLastInstruction().replace(jump);
    return true;
  }

  private static boolean isIdle(BasicBlock block) {
    Instruction first = block.getFirstInstruction();
    while (first instanceof EmptyInstruction) {
      first = first.getNext();
    }
    return first instanceof JumpInstruction && block.getPhis().isEmpty();
  }
}
