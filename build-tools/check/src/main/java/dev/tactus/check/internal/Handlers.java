package dev.tactus.check.internal;

import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.Reach.Site;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;

/** Refuses to carry on after an exception that one platform may throw and another may not. */
final class Handlers implements Inspector {
  // The conformance suite compares these. It asks nothing of browsers where the JVM throws others.
  private static final Set<String> CATCHABLE =
      Set.of("java/lang/ArithmeticException", "java/lang/NumberFormatException");

  @Override
  public Optional<String> inspect(Site site) {
    return site.routine().code().tryCatchBlocks.stream()
        .filter(block -> block.type != null && first(block.handler) == site.instruction())
        .map(block -> block.type)
        .filter(type -> ClassFiles.isJdk(type) && !CATCHABLE.contains(type))
        // Compilers catch this in the tables that they write for switches over enums.
        .filter(type -> !type.equals("java/lang/NoSuchFieldError"))
        .filter(type -> !throwsAtOnce(site.instruction()))
        .findFirst()
        .map(
            type ->
                "Browsers do not throw "
                    + Names.simple(type)
                    + " in all the cases that the JVM does, so rules cannot catch it and go on."
                    + " Test for the condition first.");
  }

  private static AbstractInsnNode first(LabelNode handler) {
    AbstractInsnNode at = handler;
    while (at.getOpcode() < 0) {
      at = at.getNext();
    }
    return at;
  }

  private static boolean throwsAtOnce(AbstractInsnNode handler) {
    for (AbstractInsnNode at = handler; at != null; at = at.getNext()) {
      int opcode = at.getOpcode();
      if (opcode == Opcodes.ATHROW) {
        return true;
      } else if (at instanceof JumpInsnNode
          || (opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN)) {
        return false;
      }
    }
    return false;
  }
}
