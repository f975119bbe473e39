package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.Maps;
import dev.tactus.engine.codec.internal.Sets;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;

/** Copies a template for one type, and fills each {@link Hole}. */
final class TemplateFiller {
  private static final String HOLE = ClassLibrary.nameOf(Hole.class);
  private static final List<MethodNode> TEMPLATES =
      Stream.of(ValueTemplates.class, SequenceTemplates.class, KeyedTemplates.class)
          .map(new ClassLibrary(Hole.class)::node)
          .flatMap(type -> type.methods.stream())
          .toList();

  private final TreeMethods tree;
  private final Model model;
  private final List<Class<?>> enums = new ArrayList<>();

  TemplateFiller(TreeMethods tree) {
    this.tree = tree;
    model = tree.model;
  }

  void fill(MethodBody code, TreeMethods.Operation operation, Shape shape) {
    MethodNode method = copy(operation.word + family(shape));
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof FieldInsnNode read && read.owner.equals(HOLE)) {
        decide(method, read, flag(read.name, shape));
      }
    }
    removeDeadCode(method);
    method.tryCatchBlocks.forEach(block -> block.accept(code));
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof MethodInsnNode call && call.owner.equals(HOLE)) {
        hole(code, call.name, shape);
      } else if (instruction.getType() != AbstractInsnNode.LINE) {
        instruction.accept(code);
      }
    }
  }

  private static MethodNode copy(String name) {
    // Copying a method resets the labels of the original.
    synchronized (TEMPLATES) {
      MethodNode original =
          TEMPLATES.stream().filter(it -> it.name.equals(name)).findFirst().orElseThrow();
      var copy = new MethodNode(original.access, name, original.desc, null, null);
      original.accept(copy);
      original.instructions.resetLabels();
      copy.instructions.resetLabels();
      return copy;
    }
  }

  private static String family(Shape shape) {
    if (shape.kind == Kind.ARRAY && shape.item().type.isPrimitive()) {
      return "Primitives";
    }
    if (Queue.class.isAssignableFrom(shape.type) && shape.kind == Kind.LIST) {
      return "Deque";
    }
    return Character.toUpperCase(shape.kind.word.charAt(0)) + shape.kind.word.substring(1);
  }

  private boolean flag(String name, Shape shape) {
    boolean listOfValues =
        shape.kind == Kind.LIST
            && shape.type == List.class
            && shape.item().kind != Kind.NULLABLE
            && shape.item().isValue();
    return switch (name) {
      case "shared" -> model.shared.contains(shape);
      case "state" -> model.state;
      case "anyOrder" -> shape.type == Map.class || shape.type == Set.class;
      case "alwaysSorted" -> SortedMap.class.isAssignableFrom(shape.type);
      case "enumKeys" -> shape.parts.get(0).kind == Kind.ENUM;
      case "immutableItems" -> shape.item().isImmutable();
      case "listOfValues" -> listOfValues;
      case "flagsFrozen" -> listOfValues && model.state && !shape.alwaysFrozen;
      case "freezes" -> listOfValues && (!model.state || shape.alwaysFrozen);
      default -> throw new IllegalStateException("No flag is called " + name);
    };
  }

  /** Replaces the test of a flag, which every template makes at once, with its outcome. */
  private static void decide(MethodNode method, AbstractInsnNode read, boolean value) {
    var test = (JumpInsnNode) read.getNext();
    method.instructions.remove(read);
    if (value == (test.getOpcode() == Opcodes.IFNE)) {
      test.setOpcode(Opcodes.GOTO);
    } else {
      method.instructions.remove(test);
    }
  }

  /** The JIT inlines a method by its size, and a browser module gains all that it mentions. */
  private static void removeDeadCode(MethodNode method) {
    try {
      var frames = new Analyzer<>(new BasicInterpreter()).analyze(HOLE, method);
      AbstractInsnNode[] instructions = method.instructions.toArray();
      for (int at = 0; at < frames.length; at++) {
        if (frames[at] == null && !(instructions[at] instanceof LabelNode)) {
          method.instructions.remove(instructions[at]);
        }
      }
    } catch (AnalyzerException e) {
      throw new IllegalStateException(e);
    }
  }

  private void hole(MethodBody code, String name, Shape shape) {
    switch (name) {
      case "make" -> make(code, shape);
      case "type" -> code.pushClass(shape.type);
      case "constants" -> {
        Class<?> type = (shape.kind == Kind.ENUM ? shape : shape.parts.get(0)).type;
        if (!enums.contains(type)) {
          enums.add(type);
        }
        code.callOwn("constants" + enums.indexOf(type), "()[" + MethodBody.OBJECT);
      }
      case "length" -> {
        code.checkCast(MethodBody.type(shape.type));
        code.arrayLength();
      }
      case "hashAt" -> {
        code.swap();
        code.checkCast(MethodBody.type(shape.type));
        code.swap();
        code.arrayLoad(MethodBody.type(shape.item().type));
        Primitives.hash(code, shape.item().kind);
      }
      default ->
          tree.call(
              code,
              TreeMethods.Operation.valueOf(name.replace("Key", "").toUpperCase(Locale.ROOT)),
              name.endsWith("Key") ? shape.parts.get(0) : shape.item());
    }
  }

  private static void make(MethodBody code, Shape shape) {
    if (shape.kind == Kind.ARRAY) {
      code.allocateArray(shape.type);
      return;
    }
    Class<?> key = shape.parts.get(0).type;
    boolean isMap = shape.kind == Kind.MAP;
    if (shape.type.isAssignableFrom(isMap ? LinkedHashMap.class : LinkedHashSet.class)) {
      code.call(isMap ? Maps.class : Sets.class, "linked");
      return;
    }
    code.pop();
    if (shape.type == EnumSet.class) {
      code.pushClass(key);
      code.call(EnumSet.class, "noneOf");
      return;
    }
    Class<?> made =
        shape.type == EnumMap.class ? EnumMap.class : isMap ? TreeMap.class : TreeSet.class;
    code.newInstance(MethodBody.type(made));
    code.dup();
    if (made == EnumMap.class) {
      code.pushClass(key);
    }
    String descriptor = made == EnumMap.class ? "(Ljava/lang/Class;)V" : "()V";
    code.visitMethodInsn(
        Opcodes.INVOKESPECIAL, ClassLibrary.nameOf(made), "<init>", descriptor, false);
  }

  /** Keeps each enum's constants from their first use on: its class may still be initialising. */
  void addConstants() {
    ClassOutput output = tree.output;
    var array = MethodBody.type(Object[].class);
    var self = Type.getObjectType(output.name);
    for (int at = 0; at < enums.size(); at++) {
      String name = "constants" + at;
      Class<?> type = enums.get(at);
      int access = Opcodes.ACC_STATIC | Opcodes.ACC_VOLATILE;
      output.writer.visitField(access, name, array.getDescriptor(), null, null);
      output.addStatic(
          name,
          "()" + array,
          code -> {
            Label known = code.newLabel();
            code.getStatic(self, name, array);
            code.ifNonNull(known);
            code.pushConstants(type);
            code.putStatic(self, name, array);
            code.mark(known);
            code.getStatic(self, name, array);
          });
    }
  }
}
