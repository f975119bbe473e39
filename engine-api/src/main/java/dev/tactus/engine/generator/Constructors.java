package dev.tactus.engine.generator;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * What a class's constructors do. Copies and snapshots call none. A migration does, for the values
 * of new fields, and the fields that this constructor takes come first in the bytes.
 */
final class Constructors {
  private final ClassLibrary library;
  private final Shape shape;

  Constructors(ClassLibrary library, Shape shape) {
    this.library = library;
    this.shape = shape;
  }

  /** Returns the constructor without parameters, or null. */
  static @Nullable Constructor<?> plain(Class<?> type) {
    return taking(type, List.of());
  }

  /** Returns the constructor whose parameters have the types of {@code fields}, or null. */
  static @Nullable Constructor<?> taking(Class<?> type, List<Field> fields) {
    try {
      return type.getDeclaredConstructor(
          fields.stream().map(Field::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException none) {
      return null;
    }
  }

  /** Returns the constructor that takes all the components of a record. */
  static Constructor<?> canonical(Shape record) {
    return Objects.requireNonNull(
        taking(record.type, record.members.stream().map(Shape.Member::field).toList()));
  }

  /** Returns whether a record's constructor does more than store its arguments. */
  static boolean doesWork(ClassLibrary library, Shape record) {
    long instructions =
        Stream.of(code(library, canonical(record)).instructions.toArray())
            .filter(instruction -> instruction.getOpcode() >= 0)
            .count();
    return instructions != 3 + 3L * record.members.size();
  }

  private static MethodNode code(ClassLibrary library, Constructor<?> constructor) {
    String descriptor = org.objectweb.asm.Type.getConstructorDescriptor(constructor);
    return library.node(constructor.getDeclaringClass()).methods.stream()
        .filter(method -> method.name.equals("<init>") && method.desc.equals(descriptor))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the instruction before each store to {@code field} in its class's constructors. */
  private static List<AbstractInsnNode> stored(ClassLibrary library, Field field) {
    return library.node(field.getDeclaringClass()).methods.stream()
        .filter(method -> method.name.equals("<init>"))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .filter(
            it ->
                it instanceof FieldInsnNode store
                    && store.getOpcode() == Opcodes.PUTFIELD
                    && store.name.equals(field.getName()))
        .map(AbstractInsnNode::getPrevious)
        .toList();
  }

  /** Returns whether a constructor may leave anything but null or zero in {@code field}. */
  static boolean givesValue(ClassLibrary library, Field field) {
    Set<Integer> zeros =
        Set.of(
            Opcodes.ACONST_NULL,
            Opcodes.ICONST_0,
            Opcodes.LCONST_0,
            Opcodes.FCONST_0,
            Opcodes.DCONST_0);
    return stored(library, field).stream().anyMatch(value -> !zeros.contains(value.getOpcode()));
  }

  /** Returns whether a constructor gives {@code field} a LinkedHashMap in order of access. */
  static boolean ordersByAccess(ClassLibrary library, Field field) {
    return stored(library, field).stream()
        .anyMatch(
            value ->
                value instanceof MethodInsnNode call
                    && call.owner.equals("java/util/LinkedHashMap")
                    && call.desc.equals("(IFZ)V")
                    && call.getPrevious().getOpcode() != Opcodes.ICONST_0);
  }

  /** Returns a field's type, which for a final one that is always given an EnumMap is that. */
  static Type builtType(ClassLibrary library, Field field) {
    Type declared = field.getGenericType();
    Class<?> built = field.getType() == Map.class ? EnumMap.class : EnumSet.class;
    if (!Modifier.isFinal(field.getModifiers())
        || (field.getType() != Map.class && field.getType() != Set.class)) {
      return declared;
    }
    return isAlwaysMadeBy(library, field, built)
        ? Types.withArgumentsOf(declared, built)
        : declared;
  }

  /** Returns whether constructors give {@code field} only what a call of {@code maker} returns. */
  static boolean isAlwaysMadeBy(ClassLibrary library, Field field, Class<?> maker) {
    String name = ClassLibrary.nameOf(maker);
    return stored(library, field).stream()
        .allMatch(value -> value instanceof MethodInsnNode call && call.owner.equals(name));
  }

  /**
   * Returns the instructions that give a field its first value, if they are the same in every
   * constructor and need no argument: a constant, or an empty collection. Else returns null.
   */
  static @Nullable List<AbstractInsnNode> initialiser(ClassLibrary library, Field field) {
    List<AbstractInsnNode> stores = stored(library, field);
    if (stores.size() != 1) {
      return stores.isEmpty() ? List.of() : null;
    }
    AbstractInsnNode last = stores.get(0);
    List<AbstractInsnNode> value = List.of(last);
    if (last instanceof MethodInsnNode call
        && call.name.equals("<init>")
        && call.desc.equals("()V")
        && call.owner.startsWith("java/util/")) {
      value = List.of(last.getPrevious().getPrevious(), last.getPrevious(), last);
    } else if (last.getOpcode() < Opcodes.ACONST_NULL || last.getOpcode() > Opcodes.LDC) {
      return null;
    }
    AbstractInsnNode before = value.get(0).getPrevious();
    while (before.getOpcode() < 0) {
      before = before.getPrevious();
    }
    return before instanceof VarInsnNode self && self.var == 0 ? value : null;
  }

  /** Takes the shortest constructor that sets every final field which holds no collection. */
  void choose(Class<?> root) {
    List<Shape.Member> fixed =
        shape.members.stream()
            .filter(member -> member.isFinal() && !member.shape().hasIdentity())
            .toList();
    List<Shape.Member> best = null;
    for (MethodNode method : library.node(shape.type).methods) {
      boolean visible =
          (method.access & Opcodes.ACC_PUBLIC) != 0
              || ((method.access & Opcodes.ACC_PRIVATE) == 0
                  && shape.type.getPackageName().equals(root.getPackageName()));
      if (method.name.equals("<init>") && visible && method.exceptions.isEmpty()) {
        List<Shape.Member> taken = parameters(method);
        if (taken != null
            && taken.containsAll(fixed)
            && (taken.isEmpty() || !shape.isRoot)
            && (best == null || taken.size() < best.size())) {
          best = taken;
        }
      }
    }
    List<Shape.Member> first = best == null ? List.of() : best;
    shape.members.removeAll(first);
    shape.members.addAll(0, first);
    shape.constructor = taking(shape.type, first.stream().map(Shape.Member::field).toList());
  }

  /** Returns the fields that the parameters name, or null if one names no field of a value. */
  private @Nullable List<Shape.Member> parameters(MethodNode constructor) {
    List<Shape.Member> taken = new ArrayList<>();
    int slot = 1;
    for (var parameter : org.objectweb.asm.Type.getArgumentTypes(constructor.desc)) {
      String name = parameterName(constructor, slot);
      Optional<Shape.Member> member =
          shape.members.stream()
              .filter(it -> it.name().equals(name) && it.shape().isValue() && !taken.contains(it))
              .filter(it -> org.objectweb.asm.Type.getType(it.field().getType()).equals(parameter))
              .findFirst();
      if (member.isEmpty()) {
        return null;
      }
      taken.add(member.get());
      slot += parameter.getSize();
    }
    return taken;
  }

  /** Without debugging information, a parameter is named by the field that it is stored in. */
  private @Nullable String parameterName(MethodNode constructor, int slot) {
    for (LocalVariableNode local :
        Objects.requireNonNullElse(constructor.localVariables, List.<LocalVariableNode>of())) {
      if (local.index == slot) {
        return local.name;
      }
    }
    for (AbstractInsnNode load : constructor.instructions) {
      String name = load instanceof VarInsnNode it && it.var == slot ? destination(load) : null;
      if (name != null) {
        return name;
      }
    }
    return null;
  }

  private @Nullable String destination(AbstractInsnNode load) {
    int later = 0;
    for (AbstractInsnNode next = load.getNext(); next != null; next = next.getNext()) {
      if (next instanceof FieldInsnNode store && store.getOpcode() == Opcodes.PUTFIELD) {
        return later == 0 ? store.name : null;
      } else if (next instanceof MethodInsnNode call && call.name.equals("<init>")) {
        return library.isPlatform(call.owner) ? null : passedOn(call, later);
      } else if (next instanceof VarInsnNode
          || (next.getOpcode() >= Opcodes.ACONST_NULL && next.getOpcode() <= Opcodes.LDC)) {
        later++;
      } else if (next instanceof MethodInsnNode call && call.name.equals("requireNonNull")) {
        later = 0;
      } else if (next.getOpcode() >= 0 && next.getOpcode() != Opcodes.CHECKCAST) {
        return null;
      }
    }
    return null;
  }

  /** Names the argument of another constructor that has {@code later} arguments after it. */
  private @Nullable String passedOn(MethodInsnNode call, int later) {
    var types = org.objectweb.asm.Type.getArgumentTypes(call.desc);
    int slot = 1;
    for (int at = 0; at < types.length - 1 - later; at++) {
      slot += types[at].getSize();
    }
    for (MethodNode method : library.node(call.owner).methods) {
      if (method.name.equals("<init>") && method.desc.equals(call.desc) && later < types.length) {
        return parameterName(method, slot);
      }
    }
    return null;
  }
}
