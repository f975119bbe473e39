package dev.tactus.engine.generator;

import dev.tactus.engine.codec.spi.Generated;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The class being generated, and what it has the right to use. */
final class ClassOutput {
  final String name;

  /** A browser's compiler checks no access. */
  final boolean forBrowser;

  private final Class<?> root;

  final ClassWriter writer =
      new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
        @Override
        protected String getCommonSuperClass(String first, String second) {
          // The game's classes are not this loader's, and generated code casts before each use.
          return first.startsWith("java/") && second.startsWith("java/")
              ? super.getCommonSuperClass(first, second)
              : "java/lang/Object";
        }
      };

  ClassOutput(String name, Class<?> root, boolean forBrowser) {
    this.name = name;
    this.root = root;
    this.forBrowser = forBrowser;
    String parent = ClassLibrary.nameOf(Generated.class);
    int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
    writer.visit(Opcodes.V17, access, name, null, parent, null);
    add(
        Opcodes.ACC_PUBLIC,
        "<init>",
        "()V",
        code -> {
          code.loadThis();
          code.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
        });
  }

  /** Adds a static method, which returns what {@code body} leaves on the stack. */
  void addStatic(String method, String descriptor, Consumer<MethodBody> body) {
    add(Opcodes.ACC_STATIC, method, descriptor, body);
  }

  /** Overrides a method of {@link Generated}. */
  void override(String method, Consumer<MethodBody> body) {
    add(
        Opcodes.ACC_PUBLIC,
        method,
        MethodBody.descriptor(MethodBody.method(Generated.class, method)),
        body);
  }

  private void add(int access, String method, String descriptor, Consumer<MethodBody> body) {
    MethodVisitor target = writer.visitMethod(access, method, descriptor, null, null);
    var code = new MethodBody(this, target, access, method, descriptor);
    body.accept(code);
    code.returnValue();
    code.endMethod();
  }

  /** Adds a static method whose {@code body} does its own returning. */
  void addWhole(String method, String descriptor, Consumer<MethodBody> body) {
    MethodVisitor target = writer.visitMethod(Opcodes.ACC_STATIC, method, descriptor, null, null);
    var code = new MethodBody(this, target, Opcodes.ACC_STATIC, method, descriptor);
    body.accept(code);
    code.endMethod();
  }

  boolean mayName(Class<?> type) {
    if (type.isArray()) {
      return mayName(type.getComponentType());
    }
    return forBrowser
        || type.isPrimitive()
        || Modifier.isPublic(type.getModifiers())
        || isBeside(type);
  }

  boolean mayUse(Member member) {
    int modifiers = member.getModifiers();
    Class<?> owner = member.getDeclaringClass();
    return forBrowser
        || (mayName(owner)
            && (Modifier.isPublic(modifiers)
                || (!Modifier.isPrivate(modifiers) && isBeside(owner))));
  }

  boolean maySet(Field field) {
    return forBrowser
        || (mayUse(field) && !Modifier.isFinal(field.getModifiers()) && mayName(field.getType()));
  }

  private boolean isBeside(Class<?> type) {
    return type.getPackageName().equals(root.getPackageName())
        && Objects.equals(type.getClassLoader(), root.getClassLoader());
  }

  byte[] finish() {
    writer.visitEnd();
    return writer.toByteArray();
  }
}
