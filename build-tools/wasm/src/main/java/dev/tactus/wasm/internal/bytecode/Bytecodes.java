package dev.tactus.wasm.internal.bytecode;

import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.MethodInsnNode;

/** Makes instructions. */
final class Bytecodes {
  private Bytecodes() {}

  static MethodInsnNode call(String owner, String staticMethod, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, staticMethod, descriptor);
  }

  static InsnList of(AbstractInsnNode... instructions) {
    var list = new InsnList();
    for (AbstractInsnNode instruction : instructions) {
      list.add(instruction);
    }
    return list;
  }
}
