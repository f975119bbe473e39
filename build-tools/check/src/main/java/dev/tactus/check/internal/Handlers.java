package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.Routine;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Refuses to carry on after an error that one platform may throw and another may not. */
final class Handlers {
  private static final Set<String> CATCHABLE =
      Set.of("java/lang/ArithmeticException", "java/lang/NumberFormatException");

  private Handlers() {}

  static Map<AbstractInsnNode, String> inspect(Routine routine, Trace trace, ClassFiles classes) {
    var problems = new LinkedHashMap<AbstractInsnNode, String>();
    for (TryCatchBlockNode block : routine.code().tryCatchBlocks) {
      String type = block.type == null ? "java/lang/Throwable" : block.type;
      // Compilers catch this in the tables that they write for switches over enums.
      if (ClassFiles.isJdk(type)
          && !CATCHABLE.contains(type)
          && !type.equals("java/lang/NoSuchFieldError")
          && trace.outline(routine).returnsAfter(block.handler)) {
        problems.put(
            first(block.handler),
            block.type == null
                ? "A finally that does not rethrow hides even a stack overflow, which comes at"
                    + " another depth on each peer. Return after the finally."
                : "Browsers do not throw "
                    + Names.simple(type)
                    + " in all the cases that the JVM does, so rules cannot catch it and go on."
                    + " Test for the condition first.");
      }
    }
    return problems;
  }

  private static AbstractInsnNode first(AbstractInsnNode handler) {
    AbstractInsnNode at = handler;
    while (at.getOpcode() < 0) {
      at = at.getNext();
    }
    return at;
  }
}
