package dev.tactus.fingerprint.spi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Hashes what code does, and not how its class file is laid out. Line numbers, local names and the
 * constant pool are left out. Lambdas and anonymous classes, which the compiler numbers across a
 * whole file, are numbered again in order of use.
 */
final class CodeHash {
  private static final Pattern NUMBERED_CLASS = Pattern.compile("[^;()\\[]*\\$\\d+");

  private final ClassFiles classes;
  private final Digest digest;
  private final Map<Object, Integer> ordinals = new HashMap<>();
  private final Map<LabelNode, Integer> positions = new HashMap<>();

  CodeHash(ClassFiles classes, Digest digest) {
    this.classes = classes;
    this.digest = digest;
  }

  void addClass(ClassNode type) {
    // The platform's own hierarchy grows from one JDK to the next.
    for (String ancestor : classes.ancestors(type.name)) {
      ClassNode own = classes.find(ancestor);
      if (own != null) {
        addName(own.name);
        addName(own.superName);
        own.interfaces.forEach(this::addName);
      }
    }
  }

  void addMethod(Routine routine) {
    addMember(routine.owner().name, routine.code().name, routine.code().desc);
    positions.clear();
    int count = 0;
    for (AbstractInsnNode instruction : routine.code().instructions) {
      if (instruction instanceof LabelNode label) {
        positions.put(label, count);
      } else if (instruction.getOpcode() >= 0) {
        count++;
      }
    }
    digest.add(count);
    for (AbstractInsnNode instruction : routine.code().instructions) {
      if (instruction.getOpcode() >= 0) {
        digest.add(instruction.getOpcode());
        addOperands(instruction);
      }
    }
    for (TryCatchBlockNode block : routine.code().tryCatchBlocks) {
      addLabels(block.handler, List.of(block.start, block.end));
      addName(block.type);
    }
  }

  void addConstant(Object constant) {
    if (constant instanceof Type type) {
      addName(type.getSort() == Type.OBJECT ? type.getInternalName() : type.getDescriptor());
    } else if (constant instanceof Handle handle) {
      digest.add(handle.getTag());
      addMember(handle.getOwner(), handle.getName(), handle.getDesc());
    } else if (constant instanceof ConstantDynamic dynamic) {
      digest.add(dynamic.getName());
      addConstant(dynamic.getBootstrapMethod());
      for (int at = 0; at < dynamic.getBootstrapMethodArgumentCount(); at++) {
        addConstant(dynamic.getBootstrapMethodArgument(at));
      }
    } else if (constant instanceof Double || constant instanceof Float) {
      // Their decimal text differs between JDKs.
      digest.add(Double.doubleToLongBits(((Number) constant).doubleValue()));
    } else {
      digest.add(constant.getClass().getSimpleName()).add(constant.toString());
    }
  }

  private void addOperands(AbstractInsnNode instruction) {
    if (instruction instanceof VarInsnNode local) {
      digest.add(local.var);
    } else if (instruction instanceof IincInsnNode increment) {
      digest.add(increment.var).add(increment.incr);
    } else if (instruction instanceof IntInsnNode number) {
      digest.add(number.operand);
    } else if (instruction instanceof LdcInsnNode constant) {
      addConstant(constant.cst);
    } else if (instruction instanceof TypeInsnNode type) {
      addName(type.desc);
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      digest.add(array.dims);
      addName(array.desc);
    } else if (instruction instanceof FieldInsnNode access) {
      addMember(access.owner, access.name, access.desc);
      var declared = classes.resolve(access);
      if (declared != null && declared.field().value != null) {
        addConstant(declared.field().value);
      }
    } else if (instruction instanceof MethodInsnNode call) {
      addMember(call.owner, call.name, call.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      addMember(dynamic.bsm.getOwner(), dynamic.name, dynamic.desc);
      List.of(dynamic.bsmArgs).forEach(this::addConstant);
    } else if (instruction instanceof JumpInsnNode jump) {
      addLabels(jump.label, List.of());
    } else if (instruction instanceof TableSwitchInsnNode table) {
      digest.add(table.min);
      addLabels(table.dflt, table.labels);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      lookup.keys.forEach(key -> digest.add(key));
      addLabels(lookup.dflt, lookup.labels);
    }
  }

  private void addLabels(LabelNode first, List<LabelNode> rest) {
    digest.add(positions.getOrDefault(first, -1)).add(rest.size());
    rest.forEach(label -> digest.add(positions.getOrDefault(label, -1)));
  }

  private void addMember(String owner, String name, String descriptor) {
    addName(owner);
    Routine method = classes.declared(owner, name, descriptor);
    boolean numbered = method != null && method.has(Opcodes.ACC_SYNTHETIC) && name.contains("$");
    digest.add(method != null && numbered ? ordinal(method) : name);
    addName(descriptor);
  }

  /** Adds an internal name or a descriptor. */
  private void addName(@Nullable String name) {
    if (name == null || name.indexOf('$') < 0) {
      digest.add(name);
    } else {
      Matcher numbered = NUMBERED_CLASS.matcher(name);
      digest.add(numbered.replaceAll(match -> ordinal(withoutPrefix(match.group()))));
    }
  }

  // In a descriptor, a class's name follows an L, and perhaps the letters of primitive types.
  private String withoutPrefix(String name) {
    return classes.isMissing(name) ? name.substring(name.indexOf('L') + 1) : name;
  }

  private String ordinal(Object key) {
    return "#" + ordinals.computeIfAbsent(key, unused -> ordinals.size());
  }
}
