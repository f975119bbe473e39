package dev.tactus.wasm.internal;

import java.util.HashSet;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.JumpInstruction;

/**
 * Removes a handler whose {@code try} does nothing. TeaVM's last stage would drop the {@code try}
 * and keep the handler's code, into which a {@code return} before it would then fall.
 */
final class IdleHandlers {
  private IdleHandlers() {}

  /** Returns whether there was one. Its code is left unreachable. */
  static boolean remove(Program program) {
    Set<BasicBlock> needed = new HashSet<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      if (!isIdle(block)) {
        block.getTryCatchBlocks().forEach(range -> needed.add(range.getHandler()));
      }
    }
    boolean changed = false;
    for (BasicBlock block : program.getBasicBlocks()) {
      changed |= block.getTryCatchBlocks().removeIf(range -> !needed.contains(range.getHandler()));
    }
    return changed;
  }

  private static boolean isIdle(BasicBlock block) {
    for (Instruction instruction : block) {
      if (!(instruction instanceof JumpInstruction
          || instruction instanceof AssignInstruction
          || instruction instanceof EmptyInstruction)) {
        return false;
      }
    }
    return true;
  }
}
