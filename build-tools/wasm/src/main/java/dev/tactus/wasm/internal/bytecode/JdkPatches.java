package dev.tactus.wasm.internal.bytecode;

import static java.util.stream.Collectors.groupingBy;

import dev.tactus.wasm.internal.shim.JdkInternals;
import dev.tactus.wasm.internal.shim.Of;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.asm.Handle;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.InvokeDynamicInsnNode;
import org.teavm.asm.tree.JumpInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.TypeInsnNode;

/** Cuts the JDK's classes loose from the JVM: its threads, its raw memory and its settings. */
final class JdkPatches {
  private static final String INTERNALS = Type.getInternalName(JdkInternals.class);
  private static final Map<String, List<Method>> STAND_INS =
      Stream.of(JdkInternals.class.getMethods())
          .filter(method -> method.isAnnotationPresent(Of.class))
          .collect(groupingBy(it -> it.getAnnotation(Of.class).value() + "." + it.getName()));

  // Their fields and results are null, zero or false. Nothing that a page reaches depends on them.
  private static final Pattern IGNORED =
      Pattern.compile(
          """
          jdk/internal/(misc/(Unsafe|CDS)|access/SharedSecrets)\\..* | .*/Tripwire\\.ENABLED
          | .*LegacyMergeSort\\.userRequested | java/util/stream/\\w+\\.isParallel
          | java/lang/Class\\.(getDeclaredField|desiredAssertionStatus) | .*\\.secureRandomSeedRequested
          """,
          Pattern.COMMENTS);

  // Bytecodes that uses these stands behind a test that a page never passes, or in a rare regex.
  private static final Pattern UNREACHED =
      Pattern.compile(
          """
          ( java/io/ObjectInputStream | java/security/.* | java/text/Normalizer.* | sun/.*
          | java/util/regex/(Grapheme|Emoji.*) | jdk/internal/util/regex/.*
          | java/lang/Character(Name|\\$Unicode\\w+) )\\..*
          | java/lang/Character\\.(codePointOf|is(Ideographic|Mirrored|Emoji.*|Extended.*))
          | .*JavaLangAccess\\..*UTF16.*
          """,
          Pattern.COMMENTS);

  private static final Set<String> IDLE_INITIALISERS = Set.of("jdk/internal/util/ArraysSupport");

  private JdkPatches() {}

  static void apply(ClassNode type) {
    type.methods.forEach(method -> dropSerialForm(method.instructions));
    type.methods.removeIf(method -> method.name.equals("<clinit>") && isIdle(type, method));
    for (MethodNode method : type.methods) {
      method.access &= ~Opcodes.ACC_SYNCHRONIZED;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        patch(method.instructions, instruction);
      }
    }
  }

  // Removes the statement "serialPersistentFields = {...}".
  private static void dropSerialForm(InsnList code) {
    boolean inside = false;
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction.getOpcode() == Opcodes.ANEWARRAY
          && "java/io/ObjectStreamField".equals(owner(instruction))) {
        code.remove(instruction.getPrevious());
        inside = true;
      }
      if (inside && instruction.getOpcode() >= 0) {
        code.remove(instruction);
        inside = instruction.getOpcode() != Opcodes.PUTSTATIC;
      }
    }
  }

  // A class with an initialiser pays for a call at each use.
  private static boolean isIdle(ClassNode type, MethodNode initialiser) {
    for (AbstractInsnNode instruction : initialiser.instructions) {
      if (instruction instanceof FieldInsnNode field && !isAssertionFlag(field)) {
        return IDLE_INITIALISERS.contains(type.name);
      } else if (instruction instanceof MethodInsnNode call && !isIgnored(call.owner, call.name)) {
        return IDLE_INITIALISERS.contains(type.name);
      }
    }
    return true;
  }

  private static void patch(InsnList code, AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    MethodInsnNode standIn = instruction instanceof MethodInsnNode call ? standIn(call) : null;
    if (standIn != null) {
      code.set(instruction, standIn);
    } else if (isUnreached(instruction)) {
      code.insertBefore(
          instruction, Bytecodes.call(INTERNALS, "unsupported", "()Ljava/lang/RuntimeException;"));
      code.insertBefore(instruction, new InsnNode(Opcodes.ATHROW));
    } else if (opcode == Opcodes.MONITORENTER || opcode == Opcodes.MONITOREXIT) {
      code.set(instruction, new InsnNode(Opcodes.POP));
    } else if (instruction instanceof MethodInsnNode call) {
      patchCall(code, call);
    } else if (instruction instanceof FieldInsnNode field && opcode == Opcodes.GETSTATIC) {
      if (isAssertionFlag(field)) {
        setConstant(code, field, Opcodes.ICONST_1);
      } else if (isIgnored(field.owner, field.name)) {
        setConstant(code, field, zero(Type.getType(field.desc)));
      }
    }
  }

  private static void patchCall(InsnList code, MethodInsnNode call) {
    boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC;
    Type[] parameters = Type.getArgumentTypes(call.desc);
    if (call.owner.equals("jdk/internal/access/JavaUtilCollectionAccess")) {
      code.insert(call, Bytecodes.of(new InsnNode(Opcodes.SWAP), new InsnNode(Opcodes.POP)));
      code.set(call, Bytecodes.call("java/util/ImmutableCollections", call.name, call.desc));
    } else if (isIgnored(call.owner, call.name)) {
      for (int at = parameters.length - 1; at >= 0; at--) {
        code.insertBefore(call, new InsnNode(Opcodes.POP + parameters[at].getSize() - 1));
      }
      if (hasReceiver) {
        code.insertBefore(call, new InsnNode(Opcodes.POP));
      }
      setConstant(code, call, zero(Type.getReturnType(call.desc)));
    }
  }

  // Takes a branch on the constant at once, so that TeaVM never sees the other side.
  private static void setConstant(InsnList code, AbstractInsnNode instruction, int constant) {
    int replacement = constant;
    if (instruction.getNext() instanceof JumpInsnNode branch
        && (branch.getOpcode() == Opcodes.IFEQ || branch.getOpcode() == Opcodes.IFNE)) {
      boolean taken = (branch.getOpcode() == Opcodes.IFEQ) == (constant == Opcodes.ICONST_0);
      code.set(
          branch, taken ? new JumpInsnNode(Opcodes.GOTO, branch.label) : new InsnNode(Opcodes.NOP));
      replacement = Opcodes.NOP;
    }
    code.set(instruction, new InsnNode(replacement));
  }

  private static int zero(Type type) {
    return switch (type.getSort()) {
      case Type.VOID -> Opcodes.NOP;
      case Type.LONG -> Opcodes.LCONST_0;
      case Type.FLOAT -> Opcodes.FCONST_0;
      case Type.DOUBLE -> Opcodes.DCONST_0;
      case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
      default -> Opcodes.ICONST_0;
    };
  }

  private static boolean isUnreached(AbstractInsnNode use) {
    String owner = owner(use);
    String member = use instanceof MethodInsnNode call ? call.name : "";
    if (use instanceof InvokeDynamicInsnNode site
        && site.bsmArgs.length > 1
        && site.bsmArgs[1] instanceof Handle referred) {
      owner = referred.getOwner();
      member = referred.getName();
    }
    return owner != null
        && (UNREACHED.matcher(owner + "." + member).matches()
            || JdkClasses.PARALLEL.matcher(owner).matches());
  }

  private static boolean isIgnored(String owner, String member) {
    return IGNORED.matcher(owner + "." + member).matches();
  }

  private static boolean isAssertionFlag(FieldInsnNode field) {
    return field.name.equals("$assertionsDisabled");
  }

  private static @Nullable String owner(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return call.owner;
    } else if (instruction instanceof FieldInsnNode field) {
      return field.owner;
    }
    return instruction instanceof TypeInsnNode type ? type.desc : null;
  }

  private static @Nullable MethodInsnNode standIn(MethodInsnNode call) {
    String receiver = call.getOpcode() == Opcodes.INVOKESTATIC ? "" : "Ljava/lang/Object;";
    String parameters = "(" + receiver + call.desc.substring(1, call.desc.indexOf(')') + 1);
    for (Method method : STAND_INS.getOrDefault(call.owner + "." + call.name, List.of())) {
      if (Type.getMethodDescriptor(method).startsWith(parameters)) {
        return Bytecodes.call(INTERNALS, call.name, Type.getMethodDescriptor(method));
      }
    }
    return null;
  }
}
