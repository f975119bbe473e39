package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Routine;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Refuses to carry on after an error that one platform may throw and another may not. */
final class Handlers {
  private Handlers() {}

  static Map<AbstractInsnNode, String> inspect(Routine routine, Trace trace, ClassFiles classes) {
    var problems = new LinkedHashMap<AbstractInsnNode, String>();
    for (TryCatchBlockNode block : routine.code().tryCatchBlocks) {
      String type = block.type == null ? "java/lang/Throwable" : block.type;
      // Compilers catch this in the tables that they write for switches over enums.
      if (ClassFiles.isJdk(type)
          && !classes.ancestors(type).contains("java/lang/Exception")
          && !type.equals("java/lang/NoSuchFieldError")
          && !routine.owner().name.startsWith("kotlin/coroutines/") // They throw it again later.
          && trace.outline(routine).returnsAfter(block.handler)) {
        problems.put(
            first(block.handler),
            block.type == null
                ? "A finally that does not rethrow hides even a stack overflow, which comes at"
                    + " another depth on each peer. Return after the finally."
                : "Peers differ in when they throw an Error, such as a stack overflow or a failed"
                    + " assert, so rules cannot catch "
                    + SourceNames.simple(type)
                    + " and go on. Catch Exception, or test for the condition first.");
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
