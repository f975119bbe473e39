package dev.tactus.conformance;

import dev.tactus.check.internal.AllowList;
import dev.tactus.conformance.probes.Java17Suite;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Runs a suite, and prints each member of the JDK that a probe used without an exception. */
public final class CallRecorder extends ClassLoader {
  private static final Set<String> COMPLETED = new HashSet<>();

  public static void main(String[] arguments) throws ReflectiveOperationException {
    PrintStream output = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    new CallRecorder()
        .loadClass(arguments[0])
        .getMethod("main", String[].class)
        .invoke(null, (Object) new String[] {"1"});
    COMPLETED.forEach(output::println);
  }

  /** Called by the probes, once this loader has changed them. */
  public static void completed(String entry) {
    COMPLETED.add(entry);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(Java17Suite.class.getPackageName())) {
      return super.loadClass(name, resolve);
    }
    var type = new ClassNode();
    try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
      new ClassReader(file).accept(type, 0);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    type.methods.forEach(CallRecorder::instrument);
    var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    byte[] code = writer.toByteArray();
    return defineClass(name, code, 0, code.length);
  }

  private static void instrument(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call && ClassFiles.isJdk(call.owner)) {
        method.instructions.insert(call, note(call.owner, call.name, call.desc));
      } else if (instruction instanceof FieldInsnNode field && ClassFiles.isJdk(field.owner)) {
        method.instructions.insert(field, note(field.owner, field.name, field.desc));
      }
    }
  }

  private static InsnList note(String owner, String name, String descriptor) {
    String recorder = ClassFiles.nameOf(CallRecorder.class);
    var note = new InsnList();
    note.add(new LdcInsnNode(AllowList.entry(owner, name, descriptor)));
    note.add(
        new MethodInsnNode(Opcodes.INVOKESTATIC, recorder, "completed", "(Ljava/lang/String;)V"));
    return note;
  }
}
