package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Flow;
import dev.tactus.fingerprint.spi.Routine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** How control moves through one method: its branches, its statements and its skippable parts. */
public final class Outline {
  /** Instructions from {@code start} to before {@code end} that only some peers run. */
  private record Skippable(Kind kind, int start, int end, JumpInsnNode skip) {}

  final Flow flow;
  final AbstractInsnNode[] code;
  private final Routine routine;
  private final BitSet[] next;
  private final BitSet[] handlers;
  private final @Nullable Frame<BasicValue>[] frames;
  private final List<Skippable> skippables = new ArrayList<>();
  private final BitSet complaints = new BitSet();
  private final Map<Map<Integer, Integer>, Flags> flags = new HashMap<>();

  Outline(Routine routine, Flow flow) {
    this.routine = routine;
    this.flow = flow;
    code = routine.code().instructions.toArray();
    next = IntStream.range(0, code.length).mapToObj(at -> new BitSet(0)).toArray(BitSet[]::new);
    handlers = IntStream.range(0, code.length).mapToObj(at -> new BitSet(0)).toArray(BitSet[]::new);
    frames = analyse();
    for (int at = 0; at < code.length; at++) {
      if (code[at].getOpcode() == Opcodes.ATHROW && frames[at] != null) {
        findComplaint(at);
      } else if (code[at] instanceof JumpInsnNode jump) {
        findSkippable(at, jump);
      }
    }
  }

  /** Returns how values move through the method. */
  public Flow flow() {
    return flow;
  }

  /** Returns whether the method can return once control is at {@code start}. */
  public boolean returnsAfter(AbstractInsnNode start) {
    return walk(indexOf(start), at -> next[at]).stream().anyMatch(this::isReturn);
  }

  /** Returns the skippable part in which an instruction assigns a local that is read after it. */
  public @Nullable Kind leaksLocal(AbstractInsnNode instruction) {
    int index = indexOf(instruction);
    Skippable part = skippableAround(index);
    int slot = slotOf(index);
    if (part == null || slot < 0 || isLoad(index)) {
      return null;
    }
    int after = indexOf(part.skip.label);
    BitSet unassigned = walk(after, at -> slotOf(at) == slot ? new BitSet() : next[at]);
    return unassigned.stream().anyMatch(at -> slotOf(at) == slot && !isStore(at))
        ? part.kind
        : null;
  }

  Scope scopeAt(int index, Scope outer) {
    Skippable part = skippableAround(index);
    return part == null ? outer : outer.enter(part.kind);
  }

  /** Returns what is known of the method, given the values of some parameters. */
  Flags given(Map<Integer, Integer> parameters) {
    return flags.computeIfAbsent(parameters, this::prune);
  }

  /** Returns the instructions that matter, given the values of some parameters. */
  BitSet running(Map<Integer, Integer> parameters) {
    var found = (BitSet) given(parameters).running().clone();
    found.andNot(complaints);
    return found;
  }

  // Each branch that is ruled out can make another value known.
  private Flags prune(Map<Integer, Integer> parameters) {
    var running = new BitSet();
    running.set(0, code.length);
    var known = new Flags(this, parameters, running);
    for (int before = 0; before != running.cardinality(); ) {
      before = running.cardinality();
      running.and(walk(0, at -> successors(at, known.jumps(code[at]))));
    }
    return known;
  }

  /** Returns where the statements start that share no operand, local or branch with the last. */
  BitSet statements() {
    var starts = new BitSet();
    Map<Integer, Integer> firstUses = new HashMap<>();
    for (int at = 0; at < code.length; at++) {
      starts.set(at, isStackEmpty(at));
      if (slotOf(at) >= 0) {
        firstUses.putIfAbsent(slotOf(at), at);
        starts.clear(firstUses.getOrDefault(slotOf(at), at) + 1, at + 1);
      }
    }
    for (int at = 0; at < code.length; at++) {
      for (int target : successors(at, null).stream().toArray()) {
        starts.clear(Math.min(at, target) + 1, target > at ? target : at + 1);
      }
    }
    return starts;
  }

  int indexOf(AbstractInsnNode instruction) {
    return routine.code().instructions.indexOf(instruction);
  }

  private @Nullable Frame<BasicValue>[] analyse() {
    try {
      return new Analyzer<>(new BasicInterpreter()) {
        @Override
        protected void newControlFlowEdge(int from, int to) {
          next[from].set(to);
        }

        @Override
        protected boolean newControlFlowExceptionEdge(int from, int to) {
          handlers[from].set(to);
          return true;
        }
      }.analyze(routine.owner().name, routine.code());
    } catch (AnalyzerException e) {
      throw new IllegalStateException("Invalid bytecode in " + routine.owner().name, e);
    }
  }

  // The JDK's and Kotlin's exceptions carry only a message, on which nothing may depend.
  private void findComplaint(int end) {
    if (flow.types(code[end], 0).stream().allMatch(it -> isBuiltIn(it.getInternalName()))
        && flow.sources(code[end], 0).stream().allMatch(this::isMadeToThrow)) {
      int start = end;
      while (start > 0 && !isStackEmpty(start) && next[start - 1].get(start)) {
        start--;
      }
      complaints.set(start, end);
    }
  }

  private static boolean isBuiltIn(String exception) {
    return ClassFiles.isJdk(exception) || exception.startsWith("kotlin/");
  }

  private boolean isMadeToThrow(AbstractInsnNode source) {
    return source.getOpcode() == Opcodes.NEW || source.getOpcode() == Opcodes.CHECKCAST;
  }

  private void findSkippable(int at, JumpInsnNode jump) {
    AbstractInsnNode test = jump.getPrevious();
    int end = indexOf(jump.label);
    if (test instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled")) {
      end = at;
      while (end < code.length && code[end].getOpcode() != Opcodes.ATHROW) {
        end++;
      }
      skippables.add(new Skippable(Kind.ASSERT, at + 1, end, jump));
    } else if (jump.getOpcode() == Opcodes.IFEQ
        && rejoins(at, end)
        && (Logging.isLevelTest(test)
            || (test.getOpcode() == Opcodes.GETSTATIC && isOneLogLine(at + 1, end)))) {
      skippables.add(new Skippable(Kind.LOG, at - 1, end, jump));
    }
  }

  private boolean isOneLogLine(int start, int end) {
    int[] real = IntStream.range(start, end).filter(at -> code[at].getOpcode() >= 0).toArray();
    return real.length > 0
        && Arrays.stream(real).skip(1).noneMatch(this::isStackEmpty)
        && code[real[real.length - 1]] instanceof MethodInsnNode call
        && Logging.isOutput(call.owner, call.name);
  }

  private boolean rejoins(int jump, int end) {
    return end > jump
        && IntStream.range(jump + 1, end)
            .allMatch(
                at ->
                    !isReturn(at)
                        && code[at].getOpcode() != Opcodes.ATHROW
                        && next[at].stream().allMatch(to -> to > jump && to <= end));
  }

  private @Nullable Skippable skippableAround(int index) {
    for (Skippable part : skippables) {
      if (index >= part.start && index < part.end) {
        return part;
      }
    }
    return null;
  }

  private BitSet successors(int at, @Nullable Boolean jumps) {
    var all = (BitSet) handlers[at].clone();
    if (jumps == null) {
      all.or(next[at]);
    } else {
      all.set(jumps ? indexOf(((JumpInsnNode) code[at]).label) : at + 1);
    }
    return all;
  }

  private static BitSet walk(int start, IntFunction<BitSet> successors) {
    var seen = new BitSet();
    for (var open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
      int at = open.pop();
      if (!seen.get(at)) {
        seen.set(at);
        successors.apply(at).stream().forEach(open::push);
      }
    }
    return seen;
  }

  private boolean isStackEmpty(int at) {
    Frame<BasicValue> frame = frames[at];
    return frame != null && frame.getStackSize() == 0;
  }

  private int slotOf(int at) {
    return code[at] instanceof VarInsnNode local
        ? local.var
        : code[at] instanceof IincInsnNode increment ? increment.var : -1;
  }

  private boolean isLoad(int at) {
    return code[at].getOpcode() >= Opcodes.ILOAD && code[at].getOpcode() <= Opcodes.ALOAD;
  }

  private boolean isStore(int at) {
    return code[at].getOpcode() >= Opcodes.ISTORE && code[at].getOpcode() <= Opcodes.ASTORE;
  }

  private boolean isReturn(int at) {
    return code[at].getOpcode() >= Opcodes.IRETURN && code[at].getOpcode() <= Opcodes.RETURN;
  }
}
