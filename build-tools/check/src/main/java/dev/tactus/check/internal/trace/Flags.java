package dev.tactus.check.internal.trace;

import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Flow;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;

/**
 * Works out the operands that are the same whenever a method runs with some known parameters, so
 * that a branch which a caller's flag rules out is not followed. A null is 0, and an object is 1.
 *
 * @param parameters the known values, by position
 * @param running the instructions that may run
 */
record Flags(Outline outline, Map<Integer, Integer> parameters, BitSet running) {
  /** Returns whether an instruction jumps, or null if that is not known. */
  @Nullable Boolean jumps(AbstractInsnNode branch) {
    int opcode = branch.getOpcode();
    boolean onZero = opcode == Opcodes.IFEQ || opcode == Opcodes.IFNULL;
    Integer value =
        (onZero || opcode == Opcodes.IFNE || opcode == Opcodes.IFNONNULL)
            ? operand(branch, 0)
            : null;
    return value == null ? null : Boolean.valueOf((value == 0) == onZero);
  }

  @Nullable Integer operand(AbstractInsnNode user, int position) {
    return operand(user, position, 2);
  }

  private @Nullable Integer operand(AbstractInsnNode user, int position, int depth) {
    var values = new HashSet<@Nullable Integer>();
    for (AbstractInsnNode source : outline.flow.sources(user, position)) {
      if (source instanceof Flow.Parameter parameter) {
        values.add(parameters.get(parameter.position()));
      } else if (source instanceof Flow.Caught || depth < 0) {
        values.add(null);
      } else if (running.get(outline.indexOf(source))) {
        values.add(result(source, depth - 1));
      }
    }
    return values.size() == 1 ? values.iterator().next() : null;
  }

  private @Nullable Integer result(AbstractInsnNode source, int depth) {
    int opcode = source.getOpcode();
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return opcode - Opcodes.ICONST_0;
    } else if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
      return ((IntInsnNode) source).operand;
    } else if (opcode == Opcodes.ACONST_NULL) {
      return 0;
    } else if (opcode == Opcodes.NEW
        || (opcode == Opcodes.INVOKEDYNAMIC && Call.of(source) != null)) {
      return 1;
    } else if (opcode == Opcodes.CHECKCAST) {
      return operand(source, 0, depth);
    } else if (opcode == Opcodes.IAND) {
      // Kotlin says in the bits of a number which arguments take their defaults.
      Integer left = operand(source, 0, depth);
      Integer right = operand(source, 1, depth);
      if (left != null && right != null) {
        return left & right;
      }
    }
    return null;
  }
}
