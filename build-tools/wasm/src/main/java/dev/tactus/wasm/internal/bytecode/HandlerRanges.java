package dev.tactus.wasm.internal.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.JumpInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.TryCatchBlockNode;

/**
 * Gives a {@code catch} or {@code finally} the values of the moment of the throw.
 *
 * <p>TeaVM's optimiser treats a handler as if it followed the whole block that threw. Two changes
 * make that harmless. No covered block stores to a local, so a local has one value throughout. And
 * each range begins with an empty block, so no block that does anything dominates the handler.
 */
final class HandlerRanges {
  private final MethodNode method;
  private final Map<AbstractInsnNode, LabelNode> labelsBefore = new HashMap<>();
  private final Map<AbstractInsnNode, LabelNode> labelsAfter = new HashMap<>();

  private HandlerRanges(MethodNode method) {
    this.method = method;
  }

  static void apply(MethodNode method) {
    var ranges = new HandlerRanges(method);
    var pieces = new ArrayList<TryCatchBlockNode>();
    method.tryCatchBlocks.forEach(range -> pieces.addAll(ranges.withoutStores(range)));
    method.tryCatchBlocks = pieces;
    pieces.stream().map(piece -> piece.start).distinct().forEach(ranges::addEmptyBlock);
  }

  // A store to a local cannot throw, so leaving it uncovered changes nothing.
  private List<TryCatchBlockNode> withoutStores(TryCatchBlockNode range) {
    var pieces = new ArrayList<TryCatchBlockNode>();
    LabelNode start = range.start;
    boolean hasCode = false;
    for (AbstractInsnNode at = range.start; at != range.end; at = at.getNext()) {
      int opcode = at.getOpcode();
      if (opcode == Opcodes.IINC || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)) {
        if (hasCode) {
          pieces.add(new TryCatchBlockNode(start, before(at), range.handler, range.type));
        }
        start = after(at);
        hasCode = false;
      } else {
        hasCode |= opcode >= 0;
      }
    }
    if (hasCode) {
      pieces.add(new TryCatchBlockNode(start, range.end, range.handler, range.type));
    }
    return pieces;
  }

  private void addEmptyBlock(LabelNode start) {
    var next = new LabelNode();
    method.instructions.insert(
        start, Bytecodes.of(new InsnNode(Opcodes.NOP), new JumpInsnNode(Opcodes.GOTO, next), next));
  }

  private LabelNode before(AbstractInsnNode store) {
    return labelsBefore.computeIfAbsent(
        store,
        unused -> {
          var label = new LabelNode();
          method.instructions.insertBefore(store, label);
          return label;
        });
  }

  private LabelNode after(AbstractInsnNode store) {
    return labelsAfter.computeIfAbsent(
        store,
        unused -> {
          var label = new LabelNode();
          method.instructions.insert(store, label);
          return label;
        });
  }
}
