package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.shim.LangShims;
import dev.tactus.wasm.internal.shim.MathShim;
import dev.tactus.wasm.internal.shim.UtilShims;
import dev.tactus.wasm.internal.shim.WordsShim;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
 * Replaces methods of libraries, mostly TeaVM's own, with the public static methods of a shim
 * class. A shim for an instance method takes the receiver first.
 */
final class LibraryCorrections implements ClassHolderTransformer {
  private static final Map<String, Class<?>> SHIMS =
      Map.of(
          "dev.tactus.engine.codec.internal.Words",
          WordsShim.class,
          "java.lang.Math",
          MathShim.class,
          "java.lang.Enum",
          LangShims.ForEnum.class,
          "java.lang.Integer",
          LangShims.ForParsing.class,
          "java.lang.Long",
          LangShims.ForParsing.class,
          "java.lang.StrictMath",
          LangShims.ForStrictMath.class,
          "java.lang.String",
          LangShims.ForString.class,
          "java.util.AbstractSet",
          UtilShims.ForAbstractSet.class,
          "java.util.Collections",
          UtilShims.ForCollections.class,
          "java.util.stream.Collectors",
          UtilShims.ForCollectors.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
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
    MethodHolder original = type.getMethod(replacement.getDescriptor());
    if (original == null || !original.hasModifier(ElementModifier.STATIC)) {
      List<ValueType> signature = List.of(replacement.getSignature());
      original =
          type.getMethod(
              new MethodDescriptor(
                  replacement.getName(),
                  signature.subList(1, signature.size()).toArray(ValueType[]::new)));
    }
    if (original == null) {
      throw new IllegalStateException(
          replacement.getReference() + " replaces nothing in this version of TeaVM");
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
