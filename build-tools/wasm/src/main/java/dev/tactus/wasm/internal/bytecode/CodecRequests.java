package dev.tactus.wasm.internal.bytecode;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.codec.spi.GraphCodec;
import dev.tactus.engine.codec.spi.MessageCodec;
import dev.tactus.engine.generator.CodecGenerator;
import dev.tactus.wasm.WasmBuildFailure;
import dev.tactus.wasm.internal.shim.EmbeddedCodecs;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * A browser cannot generate a codec. So wherever code asks for one by a class literal, this adds a
 * call that hands its generated class to {@link EmbeddedCodecs}.
 */
final class CodecRequests {
  /** The methods that take classes. Of several, only the first can be a state's. */
  private static final Map<String, Boolean> FIRST_IS_STATE =
      Map.of(
          method(Game.class, "builder"), true,
          method(StateCodec.class, "of"), true,
          method(GraphCodec.class, "<init>"), true,
          method(Codec.class, "of"), false,
          method(MessageCodec.class, "<init>"), false);

  private CodecRequests() {}

  private static String method(Class<?> owner, String name) {
    return Type.getInternalName(owner) + "." + name;
  }

  /** Returns the class file of a generated class. */
  static byte[] generate(String internalName, ClassLoader classes) {
    try {
      return CodecGenerator.of(internalName.replace('/', '.'), classes).forBrowser();
    } catch (ClassNotFoundException | UnsupportedState e) {
      throw new WasmBuildFailure(String.valueOf(e.getMessage()));
    }
  }

  /** Returns a class file with the calls added. TeaVM's own copy of ASM has no analyser. */
  static byte[] apply(byte[] file) {
    if (!new String(file, StandardCharsets.ISO_8859_1).contains("dev/tactus/engine/")) {
      return file;
    }
    var type = new ClassNode();
    new ClassReader(file).accept(type, ClassReader.SKIP_FRAMES);
    type.methods.forEach(method -> apply(type, method));
    var writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void apply(ClassNode type, MethodNode method) {
    List<MethodInsnNode> requests = new ArrayList<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof MethodInsnNode call
          && FIRST_IS_STATE.containsKey(call.owner + "." + call.name)
          && call.desc.contains("Ljava/lang/Class;")) {
        requests.add(call);
      }
    }
    if (requests.isEmpty()) {
      return;
    }
    Frame<SourceValue>[] frames = sources(type, method);
    var registrations = new MethodNode();
    for (MethodInsnNode call : requests) {
      Frame<SourceValue> frame = frames[method.instructions.indexOf(call)];
      boolean state = Objects.requireNonNull(FIRST_IS_STATE.get(call.owner + "." + call.name));
      Type[] parameters = Type.getArgumentTypes(call.desc);
      for (int at = 0; frame != null && at < parameters.length; at++) {
        if (parameters[at].equals(Type.getType(Class.class))) {
          for (var source : frame.getStack(frame.getStackSize() - parameters.length + at).insns) {
            if (source instanceof LdcInsnNode literal && literal.cst instanceof Type root) {
              register(registrations, root, state);
            }
          }
          state = false;
        }
      }
    }
    method.instructions.insert(registrations.instructions);
    method.maxStack = Math.max(method.maxStack, 4);
  }

  private static void register(MethodNode code, Type root, boolean state) {
    String generated = CodecGenerator.className(root.getInternalName(), state);
    code.visitLdcInsn(root);
    code.visitInsn(state ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
    code.visitTypeInsn(Opcodes.NEW, generated);
    code.visitInsn(Opcodes.DUP);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, generated, "<init>", "()V", false);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(EmbeddedCodecs.class),
        "put",
        "(Ljava/lang/Class;Z" + Type.getDescriptor(Generated.class) + ")V",
        false);
  }

  private static Frame<SourceValue>[] sources(ClassNode type, MethodNode method) {
    var throughLocals =
        new SourceInterpreter(Opcodes.ASM9) {
          @Override
          public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
          }
        };
    try {
      return new Analyzer<>(throughLocals).analyze(type.name, method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException("Could not follow " + type.name + "." + method.name, e);
    }
  }
}
