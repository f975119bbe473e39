package dev.tactus.wasm.internal.bytecode;

import dev.tactus.engine.Assets;
import dev.tactus.fingerprint.spi.AssetCall;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.wasm.WasmBuildFailure;
import dev.tactus.wasm.internal.shim.EmbeddedAssets;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;

/**
 * Replaces each call of {@code Assets} with what it returns. A module then holds its own assets, so
 * one that a server kept for old replays does not depend on today's files.
 */
final class AssetEmbedding {
  private static final String ASSETS = Type.getInternalName(Assets.class);

  private AssetEmbedding() {}

  static void apply(ClassNode type, ClassLoader loader) {
    for (MethodNode method : type.methods) {
      List<AbstractInsnNode> uses =
          Stream.of(method.instructions.toArray())
              .filter(it -> it instanceof MethodInsnNode call && call.owner.equals(ASSETS))
              .toList();
      if (!uses.isEmpty()) {
        // TeaVM has its own copy of ASM, so the same method is read again and paired by order.
        var classes = new ClassFiles(loader);
        Routine routine = classes.declared(type.name, method.name, method.desc);
        Iterator<AssetCall> calls = AssetCall.in(Objects.requireNonNull(routine)).iterator();
        for (AbstractInsnNode use : uses) {
          method.instructions.insert(use, replacement(calls.next(), classes));
          method.instructions.remove(use);
        }
      }
    }
  }

  private static InsnList replacement(AssetCall call, ClassFiles classes) {
    var code = new InsnList();
    code.add(new InsnNode(Opcodes.POP2));
    try {
      // The class is never written to a file, so the constant may have any length.
      code.add(new LdcInsnNode(call.contentOrFailAtLine(classes)));
    } catch (IllegalArgumentException unreadable) {
      throw new WasmBuildFailure(String.valueOf(unreadable.getMessage()));
    }
    if (!call.isText()) {
      String shim = Type.getInternalName(EmbeddedAssets.class);
      code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, shim, "bytes", "(Ljava/lang/String;)[B"));
    }
    return code;
  }
}
