package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.FieldOpener;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * The body of a generated method. A game's objects are all of type {@code Object} to it, since it
 * may have no right to name their classes.
 */
final class MethodBody extends GeneratorAdapter {
  static final Type OBJECT = Type.getType(Object.class);

  private static final Handle OPENER =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          ClassLibrary.nameOf(FieldOpener.class),
          "link",
          descriptor(method(FieldOpener.class, "link")),
          false);

  private final ClassOutput output;

  MethodBody(ClassOutput output, MethodVisitor target, int access, String name, String descriptor) {
    super(Opcodes.ASM9, target, access, name, descriptor);
    this.output = output;
  }

  static Type type(Class<?> type) {
    return Type.getType(type);
  }

  /** Returns the type that generated code gives a value of {@code type}. */
  static Type erased(Class<?> type) {
    return type.isPrimitive() ? type(type) : OBJECT;
  }

  static String descriptor(Method method) {
    return Type.getMethodDescriptor(method);
  }

  /** Returns the only method of this name. */
  static Method method(Class<?> owner, String name) {
    var found =
        Stream.of(owner.getDeclaredMethods()).filter(it -> it.getName().equals(name)).toList();
    if (found.size() != 1) {
      throw new IllegalStateException(owner + " has " + found.size() + " methods called " + name);
    }
    return found.get(0);
  }

  /** Calls the only method of this name in a class of Tactus or of the JDK. */
  void call(Class<?> owner, String name) {
    var method = method(owner, name);
    visitMethodInsn(
        Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
        ClassLibrary.nameOf(owner),
        name,
        descriptor(method),
        false);
  }

  /** Calls a static method of the generated class. */
  void callOwn(String name, String descriptor) {
    visitMethodInsn(Opcodes.INVOKESTATIC, output.name, name, descriptor, false);
  }

  void pushNull() {
    visitInsn(Opcodes.ACONST_NULL);
  }

  void pushZero(Class<?> type) {
    if (type.isPrimitive()) {
      push(0);
      cast(type(int.class), type(type));
    } else {
      pushNull();
    }
  }

  /** Pushes text of any length, which one constant cannot hold. */
  void pushText(String text) {
    int piece = 16_000;
    push(text.substring(0, Math.min(piece, text.length())));
    for (int at = piece; at < text.length(); at += piece) {
      push(text.substring(at, Math.min(at + piece, text.length())));
      call(String.class, "concat");
    }
  }

  void pushClass(Class<?> type) {
    if (output.mayName(type)) {
      push(type(type));
    } else {
      open("type", "()Ljava/lang/Class;", type, "");
    }
  }

  /** Takes an object, and jumps unless it is of exactly this class. */
  void ifNotExactly(Class<?> type, Label target) {
    call(Object.class, "getClass");
    pushClass(type);
    ifCmp(OBJECT, NE, target);
  }

  /** Takes an object, and jumps unless it is an instance of this class. */
  void ifNotInstance(Class<?> type, Label target) {
    if (output.mayName(type)) {
      instanceOf(type(type));
    } else {
      pushClass(type);
      swap();
      call(Class.class, "isInstance");
    }
    ifZCmp(EQ, target);
  }

  /**
   * Takes an object of class {@code type}, and returns a local for {@link #get} and {@link #set}.
   */
  Holder hold(Class<?> type) {
    boolean typed = output.mayName(type);
    if (typed) {
      checkCast(type(type));
    }
    int local = newLocal(OBJECT);
    storeLocal(local);
    return new Holder(local, typed);
  }

  /** A local variable with an object, which the verifier knows the class of if it is typed. */
  record Holder(int local, boolean typed) {}

  void load(Holder holder) {
    loadLocal(holder.local);
  }

  void get(Holder holder, Field field) {
    load(holder);
    Class<?> owner = field.getDeclaringClass();
    if (holder.typed && output.mayUse(field)) {
      getField(type(owner), field.getName(), type(field.getType()));
    } else {
      open("get", "(" + OBJECT + ")" + erased(field.getType()), owner, field.getName());
    }
  }

  /** Takes the object and a value. */
  void set(Holder holder, Field field) {
    Class<?> owner = field.getDeclaringClass();
    if (holder.typed && output.maySet(field)) {
      if (!field.getType().isPrimitive()) {
        checkCast(type(field.getType()));
      }
      putField(type(owner), field.getName(), type(field.getType()));
    } else {
      open("set", "(" + OBJECT + erased(field.getType()) + ")V", owner, field.getName());
    }
  }

  void getStatic(Field field) {
    if (output.mayUse(field)) {
      getStatic(type(field.getDeclaringClass()), field.getName(), type(field.getType()));
    } else {
      open("get", "()" + OBJECT, field.getDeclaringClass(), field.getName());
    }
  }

  /** Pushes a new object whose fields are all zero. */
  void allocate(Class<?> type) {
    if (output.forBrowser) {
      newInstance(type(type));
      dup();
      visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    } else {
      open("allocate", "()" + OBJECT, type, "");
    }
  }

  /** Takes a length. */
  void allocateArray(Class<?> type) {
    if (output.mayName(type)) {
      newArray(type(type.getComponentType()));
    } else {
      open("array", "(I)" + OBJECT, type, "");
    }
  }

  /** Calls a constructor. {@code argument} pushes each argument, by its position. */
  void construct(Constructor<?> constructor, IntConsumer argument) {
    Class<?> owner = constructor.getDeclaringClass();
    Class<?>[] parameters = constructor.getParameterTypes();
    String descriptor = Type.getConstructorDescriptor(constructor);
    boolean direct = output.mayUse(constructor) && Stream.of(parameters).allMatch(output::mayName);
    // Through locals, because a browser's compiler wants no branch between NEW and its constructor.
    int[] locals = new int[parameters.length];
    for (int at = 0; at < parameters.length; at++) {
      argument.accept(at);
      locals[at] = newLocal(erased(parameters[at]));
      storeLocal(locals[at]);
    }
    if (direct) {
      newInstance(type(owner));
      dup();
    }
    var erased = new StringBuilder("(");
    for (int at = 0; at < parameters.length; at++) {
      loadLocal(locals[at]);
      erased.append(erased(parameters[at]));
      if (direct && !parameters[at].isPrimitive()) {
        checkCast(type(parameters[at]));
      }
    }
    if (direct) {
      visitMethodInsn(
          Opcodes.INVOKESPECIAL, ClassLibrary.nameOf(owner), "<init>", descriptor, false);
    } else {
      open("construct", erased + ")" + OBJECT, owner, descriptor);
    }
  }

  /** Pushes a new array of an enum's constants. */
  void pushConstants(Class<?> type) {
    if (output.mayName(type)) {
      String descriptor = "()" + type(type.arrayType());
      visitMethodInsn(Opcodes.INVOKESTATIC, ClassLibrary.nameOf(type), "values", descriptor, false);
    } else {
      pushClass(type);
      call(Class.class, "getEnumConstants");
    }
  }

  /** Takes a box of exactly the class for {@code primitive}. */
  void unboxExactly(Class<?> primitive) {
    Class<?> box = MethodType.methodType(primitive).wrap().returnType();
    checkCast(type(box));
    visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        ClassLibrary.nameOf(box),
        primitive.getName() + "Value",
        "()" + type(primitive),
        false);
  }

  private void open(String operation, String descriptor, Class<?> owner, String member) {
    visitInvokeDynamicInsn(operation, descriptor, OPENER, owner.getName(), member);
  }
}
