package dev.tactus.wasm.internal.bytecode;

import dev.tactus.engine.generator.CodecGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.asm.ClassReader;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.Parser;

/** The classes of a class loader, as TeaVM must see them to compute what the JVM computes. */
public final class CorrectedClasses implements ClassHolderSource {
  private final ClassLoader classes;
  private final Parser parser;
  private final Map<String, Optional<ClassHolder>> parsed = new HashMap<>();

  /** Reads through {@code classes}. */
  public CorrectedClasses(ClassLoader classes, ReferenceCache references) {
    this.classes = classes;
    parser = new Parser(references);
  }

  @Override
  public @Nullable ClassHolder get(String name) {
    return parsed
        .computeIfAbsent(
            name.replace('.', '/'),
            internalName -> read(internalName).map(this::correct).map(parser::parseClass))
        .orElse(null);
  }

  private ClassNode correct(ClassReader reader) {
    var type = new ClassNode();
    reader.accept(type, ClassReader.SKIP_FRAMES);
    boolean isJdk = JdkClasses.includes(type.name);
    if (isJdk) {
      JdkPatches.apply(type);
    }
    AssetEmbedding.apply(type, classes);
    // No lambda of TeaVM's, or of a stream's pipeline, reaches a caller.
    if (!type.name.startsWith("org/teavm/") && !type.name.startsWith("java/util/stream/")) {
      new CallSites(type, this::isJavaScript).correct();
    }
    for (MethodNode method : type.methods) {
      if (method.localVariables != null) {
        method.localVariables.clear(); // Their names only slow TeaVM down.
      }
      method.visibleLocalVariableAnnotations = null;
      method.invisibleLocalVariableAnnotations = null;
      if (!isJdk) {
        ArrayInterfaces.apply(method);
      }
      HandlerRanges.apply(method);
    }
    return type;
  }

  private boolean isJavaScript(String name) {
    return name.equals("org/teavm/jso/JSObject")
        || (!name.startsWith("java/")
            && read(name).stream()
                .flatMap(type -> Stream.of(type.getInterfaces()))
                .anyMatch(this::isJavaScript));
  }

  private Optional<ClassReader> read(String name) {
    // TeaVM would fall back on any class of the JDK, and fail deep inside it.
    if (name.matches("(java|jdk|sun)/.*") && !JdkClasses.includes(name)) {
      return Optional.empty();
    }
    if (CodecGenerator.isGenerated(name)) {
      return Optional.of(new ClassReader(CodecRequests.generate(name, classes)));
    }
    try (InputStream file = classes.getResourceAsStream(name + ".class")) {
      return file == null
          ? Optional.empty()
          : Optional.of(new ClassReader(CodecRequests.apply(file.readAllBytes())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
