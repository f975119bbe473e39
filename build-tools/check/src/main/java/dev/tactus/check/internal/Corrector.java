package dev.tactus.check.internal;

import dev.tactus.engine.GameMath;
import dev.tactus.fingerprint.spi.Corrections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Rewrites what in a library would differ between peers, or could not be part of a state. */
final class Corrector {
  private static final Map<String, String> LINKED =
      Map.of(
          "java/util/HashMap", "java/util/LinkedHashMap",
          "java/util/HashSet", "java/util/LinkedHashSet");
  private static final Set<String> GAME_MATH =
      Arrays.stream(GameMath.class.getMethods())
          .map(method -> method.getName() + Type.getMethodDescriptor(method))
          .collect(Collectors.toSet());

  private static final List<Replacement> REPLACEMENTS =
      AllowList.lines("replacements.txt").stream()
          .map(line -> List.of(line.split(" ")))
          .map(words -> new Replacement(Pattern.compile(words.get(0)), words.get(words.size() - 1)))
          .toList();

  private final Map<String, ClassNode> library;

  /** A line of {@code replacements.txt}: its pattern and its last word. */
  private record Replacement(Pattern member, String value) {}

  Corrector(Map<String, ClassNode> library) {
    this.library = library;
  }

  /** Returns whether a class is of a library that {@code replacements.txt} has lines for. */
  static boolean hasReplacementsFor(String name) {
    String library = name.replaceFirst("^(\\w+/\\w+/).*", "$1");
    return REPLACEMENTS.stream().anyMatch(it -> it.member.pattern().startsWith(library));
  }

  void correctAll() {
    forEachInstruction((code, instruction) -> redirect(instruction));
    forEachInstruction(Corrector::replace);
    unwrapFields();
    for (ClassNode type : library.values()) {
      type.superName = LINKED.getOrDefault(type.superName, type.superName);
      type.visitAnnotation(Corrections.MARK, false);
    }
  }

  private static void redirect(AbstractInsnNode instruction) {
    if (instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.NEW) {
      type.desc = LINKED.getOrDefault(type.desc, type.desc);
    } else if (instruction instanceof MethodInsnNode call) {
      call.owner =
          owner(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESPECIAL);
    } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
      for (int at = 0; at < lambda.bsmArgs.length; at++) {
        if (lambda.bsmArgs[at] instanceof Handle to) {
          String owner =
              owner(to.getOwner(), to.getName(), to.getDesc(), to.getName().equals("<init>"));
          lambda.bsmArgs[at] =
              new Handle(to.getTag(), owner, to.getName(), to.getDesc(), to.isInterface());
        }
      }
    }
  }

  private static void replace(InsnList code, AbstractInsnNode instruction) {
    String member = "";
    if (instruction instanceof FieldInsnNode read && read.getOpcode() == Opcodes.GETSTATIC) {
      member = read.owner + "." + read.name;
    } else if (instruction instanceof MethodInsnNode call
        && call.getOpcode() == Opcodes.INVOKESTATIC) {
      member = call.owner + "." + call.name + (call.desc.startsWith("()") ? "()" : "(...)");
    }
    for (Replacement replacement : REPLACEMENTS) {
      if (!member.isEmpty() && replacement.member.matcher(member).matches()) {
        InsnList value = valueOf(replacement.value, instruction);
        AbstractInsnNode last = value.getLast();
        code.insert(instruction, value);
        code.remove(instruction);
        if (last.getOpcode() == Opcodes.ICONST_0) {
          dropReturn(code, last);
        }
      }
    }
  }

  /** Removes {@code if (false) return f(...)}, since a browser may lack {@code f}. */
  private static void dropReturn(InsnList code, AbstractInsnNode test) {
    var block = new ArrayList<>(List.of(test));
    for (AbstractInsnNode at = test.getNext(); at != null; at = at.getNext()) {
      block.add(at);
      if (at.getOpcode() >= Opcodes.IRETURN && at.getOpcode() <= Opcodes.RETURN) {
        if (block.get(1) instanceof JumpInsnNode jump
            && jump.getOpcode() == Opcodes.IFEQ
            && jump.label.equals(at.getNext())
            && block.stream().filter(JumpInsnNode.class::isInstance).count() == 1) {
          block.stream().filter(it -> it.getOpcode() >= 0).forEach(code::remove);
        }
        return;
      }
    }
  }

  private static InsnList valueOf(String value, AbstractInsnNode original) {
    var code = new MethodNode();
    if (value.equals("0")) {
      code.visitInsn(Opcodes.ICONST_0);
    } else if (value.matches("\\d+")) {
      code.visitLdcInsn(Integer.valueOf(value));
    } else if (value.equals("copy") && original instanceof FieldInsnNode read) {
      read.accept(code);
      String type = Type.getType(read.desc).getInternalName();
      code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, type, "copy", "()" + read.desc, false);
    } else {
      code.visitTypeInsn(Opcodes.NEW, value);
      code.visitInsn(Opcodes.DUP);
      code.visitMethodInsn(Opcodes.INVOKESPECIAL, value, "<init>", "()V", false);
    }
    return code.instructions;
  }

  private static String owner(String owner, String name, String descriptor, boolean isExact) {
    if (!owner.matches("java/lang/(Strict)?Math")) {
      return isExact ? LINKED.getOrDefault(owner, owner) : owner;
    }
    return GAME_MATH.contains(name + descriptor)
        ? Type.getInternalName(GameMath.class)
        : name.equals("copySign") ? "java/lang/StrictMath" : owner;
  }

  /**
   * A codec cannot see what is behind an unmodifiable view. So a final field that only ever gets
   * such a view holds the collection itself, and is wrapped whenever the library reads it.
   */
  private void unwrapFields() {
    Map<FieldNode, MethodInsnNode> wrappers = new HashMap<>();
    Set<FieldNode> plain = new HashSet<>();
    forEachInstruction(
        (code, instruction) -> {
          FieldNode field =
              instruction.getOpcode() == Opcodes.PUTFIELD ? finalField(instruction) : null;
          if (field != null
              && instruction.getPrevious() instanceof MethodInsnNode call
              && call.owner.equals("java/util/Collections")
              && call.name.startsWith("unmodifiable")
              && call.desc.endsWith(")" + field.desc)) {
            wrappers.put(field, call);
          } else if (field != null) {
            plain.add(field);
          }
        });
    wrappers.keySet().removeAll(plain);
    forEachInstruction(
        (code, instruction) -> {
          MethodInsnNode wrapper = wrappers.get(finalField(instruction));
          if (wrapper != null && instruction.getOpcode() == Opcodes.PUTFIELD) {
            code.remove(instruction.getPrevious());
          } else if (wrapper != null) {
            code.insert(instruction, wrapper.clone(Map.of()));
          }
        });
  }

  private @Nullable FieldNode finalField(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode access) {
      for (ClassNode type = library.get(access.owner);
          type != null;
          type = library.get(type.superName)) {
        for (FieldNode field : type.fields) {
          if (field.name.equals(access.name)) {
            int kind = field.access & (Opcodes.ACC_FINAL | Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC);
            return kind == Opcodes.ACC_FINAL ? field : null;
          }
        }
      }
    }
    return null;
  }

  private void forEachInstruction(BiConsumer<InsnList, AbstractInsnNode> action) {
    for (ClassNode type : library.values()) {
      for (MethodNode method : type.methods) {
        List.of(method.instructions.toArray())
            .forEach(it -> action.accept(method.instructions, it));
      }
    }
  }
}
