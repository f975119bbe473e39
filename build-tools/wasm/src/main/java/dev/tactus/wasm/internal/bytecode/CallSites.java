package dev.tactus.wasm.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.teavm.asm.Handle;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.commons.GeneratorAdapter;
import org.teavm.asm.commons.Method;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldInsnNode;
import org.teavm.asm.tree.FieldNode;
import org.teavm.asm.tree.InvokeDynamicInsnNode;
import org.teavm.asm.tree.JumpInsnNode;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.MethodNode;

/** Gives lambdas, method references and concatenations the meaning that the JVM links them to. */
final class CallSites {
  private static final int HELPER = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;
  private static final Type STRING = Type.getType(String.class);
  private static final List<String> BOXES =
      List.of("Boolean", "Character", "Byte", "Short", "Integer", "Float", "Long", "Double");
  private static final String PRIMITIVES = "ZCBSIFJD";

  private final ClassNode type;
  private final Predicate<String> isJavaScript;

  CallSites(ClassNode type, Predicate<String> isJavaScript) {
    this.type = type;
    this.isJavaScript = isJavaScript;
  }

  void correct() {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site) {
          if (site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            convertInBytecode(site);
            keepOneInstance(method, site);
          } else if (site.bsm.getName().equals("makeConcatWithConstants")
              && site.bsmArgs.length > 1) {
            method.instructions.set(site, passConstants(site));
          }
        }
      }
    }
  }

  // A lambda that captures nothing is one object for ever, which sets and lists can tell.
  private void keepOneInstance(MethodNode method, InvokeDynamicInsnNode site) {
    Type result = Type.getReturnType(site.desc);
    if (site.desc.startsWith("()") && !isJavaScript.test(result.getInternalName())) {
      var field =
          new FieldNode(HELPER, "$lambda" + type.fields.size(), result.getDescriptor(), null, null);
      type.fields.add(field);
      var made = new LabelNode();
      method.instructions.insertBefore(
          site,
          Bytecodes.of(
              access(Opcodes.GETSTATIC, field), new JumpInsnNode(Opcodes.IFNONNULL, made)));
      method.instructions.insert(
          site,
          Bytecodes.of(access(Opcodes.PUTSTATIC, field), made, access(Opcodes.GETSTATIC, field)));
    }
  }

  // TeaVM gets some boxing and widening wrong, so a reference that needs any goes through a helper.
  private void convertInBytecode(InvokeDynamicInsnNode site) {
    var target = (Handle) site.bsmArgs[1];
    var called = (Type) site.bsmArgs[2];
    var given = new ArrayList<>(List.of(Type.getArgumentTypes(site.desc)));
    given.addAll(List.of(called.getArgumentTypes()));
    Type owner = Type.getObjectType(target.getOwner());
    boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    var wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
      wanted.add(0, owner);
    }
    Type result = constructs ? owner : Type.getReturnType(target.getDesc());
    boolean keepsResult = called.getReturnType().getSort() != Type.VOID;
    boolean converts = keepsResult && needsConversion(result, called.getReturnType());
    for (int at = 0; at < given.size(); at++) {
      converts |= needsConversion(given.get(at), wanted.get(at));
    }
    if (!converts) {
      return;
    }
    GeneratorAdapter helper = addHelper(called.getReturnType(), given);
    if (constructs) {
      helper.newInstance(owner);
      helper.dup();
    }
    for (int at = 0; at < given.size(); at++) {
      helper.loadArg(at);
      convert(helper, given.get(at), wanted.get(at));
    }
    helper.visitMethodInsn(
        opcode(target),
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.isInterface());
    if (keepsResult) {
      convert(helper, result, called.getReturnType());
    }
    helper.returnValue();
    site.bsmArgs[1] = lastHelper();
  }

  // A constant that holds one of the recipe's own marks is passed beside it. TeaVM miscounts those.
  private AbstractInsnNode passConstants(InvokeDynamicInsnNode site) {
    var recipe = (String) site.bsmArgs[0];
    GeneratorAdapter helper = addHelper(STRING, List.of(Type.getArgumentTypes(site.desc)));
    var parts = new ArrayList<Type>();
    int arguments = 0;
    for (int at = 0; at < recipe.length(); at++) {
      char mark = recipe.charAt(at);
      if (mark == '\1') {
        parts.add(helper.getArgumentTypes()[arguments]);
        helper.loadArg(arguments++);
      } else if (mark == '\2') {
        helper.push(site.bsmArgs[1 + parts.size() - arguments].toString());
        parts.add(STRING);
      }
    }
    String descriptor = Type.getMethodDescriptor(STRING, parts.toArray(Type[]::new));
    helper.invokeDynamic(site.name, descriptor, site.bsm, recipe.replace('\2', '\1'));
    helper.returnValue();
    return Bytecodes.call(type.name, lastHelper().getName(), site.desc);
  }

  private GeneratorAdapter addHelper(Type result, List<Type> parameters) {
    var name = new Method("$site" + type.methods.size(), result, parameters.toArray(Type[]::new));
    var method = new MethodNode(HELPER, name.getName(), name.getDescriptor(), null, null);
    method.maxLocals = parameters.stream().mapToInt(Type::getSize).sum();
    type.methods.add(method);
    return new GeneratorAdapter(HELPER, name, method);
  }

  private Handle lastHelper() {
    MethodNode helper = type.methods.get(type.methods.size() - 1);
    return new Handle(Opcodes.H_INVOKESTATIC, type.name, helper.name, helper.desc, false);
  }

  private FieldInsnNode access(int opcode, FieldNode field) {
    return new FieldInsnNode(opcode, type.name, field.name, field.desc);
  }

  private static boolean needsConversion(Type from, Type to) {
    return !from.equals(to) && (isPrimitive(from) || isPrimitive(to));
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (isPrimitive(from)) {
      Type primitive = unboxed(to, from);
      code.cast(from, primitive);
      if (!isPrimitive(to)) {
        code.valueOf(primitive);
      }
    } else if (isPrimitive(to)) {
      Type primitive = unboxed(from, to);
      code.unbox(primitive);
      code.cast(primitive, to);
    } else if (!from.equals(to)) {
      code.checkCast(to);
    }
  }

  private static Type unboxed(Type type, Type otherwise) {
    if (isPrimitive(type)) {
      return type;
    }
    int box = BOXES.indexOf(type.getClassName().replace("java.lang.", ""));
    return box < 0 ? otherwise : Type.getType(PRIMITIVES.substring(box, box + 1));
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static int opcode(Handle target) {
    return switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
      case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
      case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
      default -> Opcodes.INVOKESPECIAL;
    };
  }
}
