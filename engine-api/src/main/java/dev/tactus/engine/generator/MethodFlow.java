package dev.tactus.engine.generator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Where each value in one method comes from, and where it goes. */
final class MethodFlow {
  /** A source that stands for a value left from an earlier turn of a loop. */
  static final AbstractInsnNode EARLIER = new LabelNode();

  /** An instruction's taking of a value, as the {@code operand}th of those that it takes. */
  record Use(AbstractInsnNode instruction, int operand) {}

  final ClassNode owner;
  final MethodNode method;

  /** The source that stands for each parameter. The receiver is the first. */
  final List<AbstractInsnNode> parameters = new ArrayList<>();

  private final Map<AbstractInsnNode, List<? extends SourceValue>> operands = new LinkedHashMap<>();
  private final Map<Integer, Set<Integer>> successors = new HashMap<>();

  MethodFlow(ClassNode owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    try {
      new Analyzer<>(new Tracer()) {
        @Override
        protected Frame<SourceValue> newFrame(int locals, int stack) {
          return new AgeingFrame(locals, stack);
        }

        @Override
        protected Frame<SourceValue> newFrame(Frame<? extends SourceValue> frame) {
          return newFrame(frame.getLocals(), frame.getMaxStackSize()).init(frame);
        }

        @Override
        protected void newControlFlowEdge(int from, int to) {
          successors.computeIfAbsent(from, unused -> new HashSet<>()).add(to);
        }

        @Override
        protected boolean newControlFlowExceptionEdge(int from, int to) {
          newControlFlowEdge(from, to);
          return true;
        }
      }.analyze(owner.name, method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException("Could not follow " + owner.name + "." + method.name, e);
    }
  }

  /** Returns the instructions and parameters that may give the value. None in dead code. */
  Set<AbstractInsnNode> sources(Use use) {
    List<? extends SourceValue> values = operands.get(use.instruction);
    return values == null ? Set.of() : values.get(use.operand).insns;
  }

  int operandCount(AbstractInsnNode instruction) {
    return operands.getOrDefault(instruction, List.of()).size();
  }

  List<Use> uses(AbstractInsnNode source) {
    List<Use> found = new ArrayList<>();
    operands.forEach(
        (instruction, values) -> {
          for (int at = 0; at < values.size(); at++) {
            if (values.get(at).insns.contains(source)) {
              found.add(new Use(instruction, at));
            }
          }
        });
    return found;
  }

  /** Returns whether {@code to} may run after {@code from} with no {@code between} in between. */
  boolean leadsTo(AbstractInsnNode from, AbstractInsnNode to, AbstractInsnNode between) {
    Set<Integer> met = new HashSet<>();
    var open = new ArrayDeque<>(List.of(method.instructions.indexOf(from)));
    while (!open.isEmpty()) {
      for (int next : successors.getOrDefault(open.remove(), Set.of())) {
        AbstractInsnNode instruction = method.instructions.get(next);
        if (instruction.equals(to)) {
          return true;
        }
        if (!instruction.equals(between) && met.add(next)) {
          open.add(next);
        }
      }
    }
    return false;
  }

  /** Marks what locals still hold of an instruction's earlier results when it runs again. */
  private static final class AgeingFrame extends Frame<SourceValue> {
    AgeingFrame(int locals, int stack) {
      super(locals, stack);
    }

    @Override
    public void execute(AbstractInsnNode instruction, Interpreter<SourceValue> interpreter)
        throws AnalyzerException {
      for (int at = 0; at < getLocals(); at++) {
        SourceValue local = getLocal(at);
        if (local.insns.contains(instruction)) {
          Set<AbstractInsnNode> aged = new HashSet<>(local.insns);
          aged.add(EARLIER);
          setLocal(at, new SourceValue(local.size, aged));
        }
      }
      super.execute(instruction, interpreter);
    }
  }

  /** Sees through locals and casts, and notes what each instruction takes. */
  private final class Tracer extends SourceInterpreter {
    Tracer() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean instance, int local, Type type) {
      parameters.add(new LabelNode());
      return new SourceValue(type.getSize(), parameters.get(parameters.size() - 1));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      if (instruction.getOpcode() == Opcodes.CHECKCAST) {
        return value;
      }
      operands.put(instruction, List.of(value));
      return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(
        AbstractInsnNode instruction, SourceValue first, SourceValue second) {
      operands.put(instruction, List.of(first, second));
      return super.binaryOperation(instruction, first, second);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode instruction, SourceValue first, SourceValue second, SourceValue third) {
      operands.put(instruction, List.of(first, second, third));
      return super.ternaryOperation(instruction, first, second, third);
    }

    @Override
    public SourceValue naryOperation(
        AbstractInsnNode instruction, List<? extends SourceValue> values) {
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals("java/util/Objects")
          && call.name.equals("requireNonNull")) {
        return values.get(0);
      }
      operands.put(instruction, List.copyOf(values));
      return super.naryOperation(instruction, values);
    }
  }
}
