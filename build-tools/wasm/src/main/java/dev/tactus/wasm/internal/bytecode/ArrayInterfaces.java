package dev.tactus.wasm.internal.bytecode;

import dev.tactus.wasm.internal.shim.ArrayChecks;
import java.util.Set;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.JumpInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.TypeInsnNode;

/** Makes every array a {@code Cloneable} and a {@code Serializable}. */
final class ArrayInterfaces {
  private static final String CHECKS = Type.getInternalName(ArrayChecks.class);
  private static final Set<String> INTERFACES =
      Set.of("java/lang/Cloneable", "java/io/Serializable");

  private ArrayInterfaces() {}

  static void apply(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof TypeInsnNode test
          && (opcode == Opcodes.INSTANCEOF || opcode == Opcodes.CHECKCAST)
          && INTERFACES.contains(test.desc.replaceAll("^\\[+L|;", ""))) {
        var isArray = new LabelNode();
        var end = new LabelNode();
        method.instructions.insertBefore(
            test,
            Bytecodes.of(
                new InsnNode(Opcodes.DUP),
                new LdcInsnNode(test.desc.lastIndexOf('[') + 1),
                Bytecodes.call(CHECKS, "hasMoreDimensions", "(Ljava/lang/Object;I)Z"),
                new JumpInsnNode(Opcodes.IFNE, isArray)));
        method.instructions.insert(
            test,
            opcode == Opcodes.CHECKCAST
                ? Bytecodes.of(isArray)
                : Bytecodes.of(
                    new JumpInsnNode(Opcodes.GOTO, end),
                    isArray,
                    new InsnNode(Opcodes.POP),
                    new InsnNode(Opcodes.ICONST_1),
                    end));
      }
    }
  }
}
