package dev.tactus.wasm.internal;

import static java.util.Map.entry;

import dev.tactus.wasm.internal.shim.EmbeddedCodecs;
import dev.tactus.wasm.internal.shim.LangShims;
import dev.tactus.wasm.internal.shim.LogShims;
import dev.tactus.wasm.internal.shim.MathShim;
import dev.tactus.wasm.internal.shim.WordsShim;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Replaces or adds methods of libraries, mostly TeaVM's own, from the public static methods of a
 * shim class. A shim for an instance method takes the receiver first.
 */
final class LibraryCorrections implements ClassHolderTransformer {
  private static final Map<String, Class<?>> SHIMS =
      Map.ofEntries(
          entry("dev.tactus.engine.codec.internal.GeneratedClasses", EmbeddedCodecs.class),
          entry("dev.tactus.engine.codec.internal.Words", WordsShim.class),
          entry("java.io.PrintStream", LogShims.ForPrintStream.class),
          entry("java.lang.Character", LangShims.ForCharacter.class),
          entry("java.lang.Enum", LangShims.ForEnum.class),
          entry("java.lang.Integer", LangShims.ForInteger.class),
          entry("java.lang.Long", LangShims.ForLong.class),
          entry("java.lang.Math", MathShim.class),
          entry("java.lang.StrictMath", LangShims.ForStrictMath.class),
          entry("java.lang.String", LangShims.ForString.class),
          entry("java.lang.StringBuilder", LangShims.ForStringBuilder.class),
          entry("java.lang.System", LogShims.ForSystem.class));

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals("java.lang.String")) {
      // These are made of TeaVM's streams. CharSequence has the JDK's.
      type.removeMethod(type.getMethod(new MethodDescriptor("chars", IntStream.class)));
      type.removeMethod(type.getMethod(new MethodDescriptor("codePoints", IntStream.class)));
    }
    Class<?> shim = SHIMS.get(type.getName());
    if (shim != null) {
      replaceMethods(type, shim, context.getHierarchy());
    }
  }

  static void replaceMethods(ClassHolder type, Class<?> shim, ClassHierarchy hierarchy) {
    for (MethodReader replacement : hierarchy.getClassSource().get(shim.getName()).getMethods()) {
      if (replacement.getLevel() == AccessLevel.PUBLIC) {
        forward(original(type, replacement), replacement, hierarchy);
      }
    }
  }

  private static MethodHolder original(ClassHolder type, MethodReader replacement) {
    List<ValueType> signature = List.of(replacement.getSignature());
    boolean takesReceiver = signature.size() > 1 && signature.get(0).isObject(type.getName());
    var descriptor =
        new MethodDescriptor(
            replacement.getName(),
            signature.subList(takesReceiver ? 1 : 0, signature.size()).toArray(ValueType[]::new));
    MethodHolder original = type.getMethod(descriptor);
    if (original == null) {
      original = new MethodHolder(descriptor);
      original.setLevel(AccessLevel.PUBLIC);
      if (!takesReceiver) {
        original.getModifiers().add(ElementModifier.STATIC);
      }
      type.addMethod(original);
    }
    return original;
  }

  private static void forward(MethodHolder from, MethodReader to, ClassHierarchy hierarchy) {
    from.getModifiers().remove(ElementModifier.NATIVE);
    ProgramEmitter body = ProgramEmitter.create(from, hierarchy);
    // Variable 0 is the receiver, and is left unused in a static method.
    int first = from.hasModifier(ElementModifier.STATIC) ? 1 : 0;
    var arguments = new ArrayList<ValueEmitter>();
    for (ValueType parameter : to.getParameterTypes()) {
      arguments.add(body.var(first + arguments.size(), parameter));
    }
    ValueEmitter result = body.invoke(to.getReference(), arguments.toArray(ValueEmitter[]::new));
    if (to.getResultType() == ValueType.VOID) {
      body.exit();
    } else {
      result.returnValue();
    }
  }
}
