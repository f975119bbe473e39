package dev.tactus.fingerprint.spi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** For each instruction of one method, the instructions that made its operands. */
public final class Flow {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final Pattern LAST_TYPE_ARGUMENT = Pattern.compile("[<;](L[^<;]+;)>;$");

  private final ClassFiles classes;
  private final Map<AbstractInsnNode, List<Set<AbstractInsnNode>>> operands = new HashMap<>();
  private final Map<AbstractInsnNode, Set<AbstractInsnNode>> users = new HashMap<>();

  /** Stands in for an instruction, as the source of a parameter's value. */
  public static final class Parameter extends VarInsnNode {
    private final Type type;

    private Parameter(int position, Type type) {
      super(Opcodes.ALOAD, position);
      this.type = type;
    }

    /** Returns its position, in which a receiver comes first. */
    public int position() {
      return var;
    }

    /** Returns its declared type. */
    public Type type() {
      return type;
    }
  }

  /** Stands in for an instruction, as the source of the exception that a handler catches. */
  public static final class Caught extends TypeInsnNode {
    private Caught(Type type) {
      super(Opcodes.NOP, type.getInternalName());
    }

    /** Returns the type that is caught. */
    public Type type() {
      return Type.getObjectType(desc);
    }
  }

  Flow(Routine routine, ClassFiles classes) {
    this.classes = classes;
    try {
      new Analyzer<>(new Recorder()).analyze(routine.owner().name, routine.code());
    } catch (AnalyzerException e) {
      throw new IllegalStateException(
          "Invalid bytecode in " + routine.owner().name + "." + routine.code().name, e);
    }
  }

  /** Returns what may have made an operand. A call's receiver is operand 0. */
  public Set<AbstractInsnNode> sources(AbstractInsnNode instruction, int operand) {
    List<Set<AbstractInsnNode>> all = operands.getOrDefault(instruction, List.of());
    return operand < all.size() ? all.get(operand) : Set.of();
  }

  /** Returns the instructions that take the result of {@code instruction}. */
  public Set<AbstractInsnNode> users(AbstractInsnNode instruction) {
    return users.getOrDefault(instruction, Set.of());
  }

  /** Returns the declared types that an operand, which is a reference, may have. */
  public List<Type> types(AbstractInsnNode instruction, int operand) {
    return sources(instruction, operand).stream()
        .filter(source -> source.getOpcode() != Opcodes.ACONST_NULL && !(source instanceof Caught))
        .map(this::typeOf)
        .distinct()
        .sorted((left, right) -> left.getDescriptor().compareTo(right.getDescriptor()))
        .toList();
  }

  private Type typeOf(AbstractInsnNode source) {
    if (source instanceof Parameter parameter) {
      return parameter.type;
    } else if (source instanceof FieldInsnNode field) {
      return Type.getType(field.desc);
    } else if (source instanceof MethodInsnNode call) {
      Type result = Type.getReturnType(call.desc);
      return result.equals(OBJECT) && ClassFiles.isJdk(call.owner) ? itemTypeOf(call) : result;
    } else if (source instanceof InvokeDynamicInsnNode call) {
      return Type.getReturnType(call.desc);
    } else if (source instanceof LdcInsnNode constant) {
      return Type.getType(constant.cst instanceof String ? String.class : Class.class);
    } else if (source instanceof TypeInsnNode typed && typed.getOpcode() != Opcodes.ANEWARRAY) {
      return Type.getObjectType(typed.desc);
    } else if (source.getOpcode() == Opcodes.AALOAD) {
      List<Type> arrays = sources(source, 0).contains(source) ? List.of() : types(source, 0);
      if (arrays.size() == 1 && arrays.get(0).getSort() == Type.ARRAY) {
        return Type.getType(arrays.get(0).getDescriptor().substring(1));
      }
    }
    return OBJECT;
  }

  // The compiler adds no cast where an Object will do, but a field's signature names its items.
  private Type itemTypeOf(MethodInsnNode getter) {
    Set<AbstractInsnNode> receivers = sources(getter, 0);
    if (getter.name.matches("get.*|peek.*|poll.*|remove.*|pop")
        && receivers.size() == 1
        && receivers.iterator().next() instanceof FieldInsnNode access) {
      var declared = classes.resolve(access);
      String signature = declared == null ? null : declared.field().signature;
      Matcher item = LAST_TYPE_ARGUMENT.matcher(signature == null ? "" : signature);
      if (item.find()) {
        return Type.getType(item.group(1));
      }
    }
    return OBJECT;
  }

  /** Sees through local variables and stack copies, and notes every other use of a value. */
  private final class Recorder extends SourceInterpreter {
    private final Map<TryCatchBlockNode, SourceValue> caught = new HashMap<>();
    private int parameters;

    Recorder() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean hasReceiver, int local, Type type) {
      return new SourceValue(type.getSize(), new Parameter(parameters++, type));
    }

    @Override
    public SourceValue newExceptionValue(
        TryCatchBlockNode block, Frame<SourceValue> frame, Type type) {
      return caught.computeIfAbsent(block, unused -> new SourceValue(1, new Caught(type)));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      note(instruction, List.of(value));
      return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue a, SourceValue b) {
      note(instruction, List.of(a, b));
      return super.binaryOperation(instruction, a, b);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode instruction, SourceValue a, SourceValue b, SourceValue c) {
      note(instruction, List.of(a, b, c));
      return super.ternaryOperation(instruction, a, b, c);
    }

    @Override
    public SourceValue naryOperation(
        AbstractInsnNode instruction, List<? extends SourceValue> values) {
      note(instruction, values);
      return super.naryOperation(instruction, values);
    }

    // The analysis revisits an instruction whenever its inputs grow, so the last visit has all.
    private void note(AbstractInsnNode instruction, List<? extends SourceValue> values) {
      var sources = new ArrayList<Set<AbstractInsnNode>>();
      for (SourceValue value : values) {
        sources.add(value.insns);
        for (AbstractInsnNode source : value.insns) {
          users.computeIfAbsent(source, unused -> new LinkedHashSet<>()).add(instruction);
        }
      }
      operands.put(instruction, sources);
    }
  }
}
