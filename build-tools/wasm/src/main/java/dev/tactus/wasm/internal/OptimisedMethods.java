package dev.tactus.wasm.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.cache.InMemorySymbolTable;
import org.teavm.cache.ProgramIO;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ProgramUtils;

/**
 * Keeps what {@link Optimiser} made of each method between the builds of one thread, which saves a
 * third of each. A result is used again only for the same code, and only if every class that the
 * passes looked up is declared as it was.
 */
final class OptimisedMethods {
  private static final ThreadLocal<SoftReference<Kept>> KEPT =
      ThreadLocal.withInitial(() -> new SoftReference<>(null));

  private record Result(ByteBuffer before, Map<String, List<?>> declarations, Program after) {}

  private static final class Kept {
    final InMemorySymbolTable names = new InMemorySymbolTable();
    final ProgramIO writer = new ProgramIO(new ReferenceCache(), names, names, names);
    final Map<MethodReference, Result> results = new HashMap<>();
  }

  private final Kept kept = Objects.requireNonNullElseGet(KEPT.get().get(), Kept::new);
  private final Map<String, List<?>> declarations = new HashMap<>();
  private final ClassReaderSource classes;

  /** Serves one build. */
  OptimisedMethods(ClassReaderSource classes) {
    this.classes = classes;
    KEPT.set(new SoftReference<>(kept));
  }

  /** Returns {@code code} optimised. It takes that over, and the caller may change the result. */
  Program optimise(MethodReader method, Program code) {
    ByteBuffer before = bytesOf(code);
    Result result = kept.results.get(method.getReference());
    if (result == null || !result.before.equals(before) || !isCurrent(result)) {
      Map<String, List<?>> lookedUp = new HashMap<>();
      ClassReaderSource noting =
          name -> {
            lookedUp.put(name, declaration(name));
            return classes.get(name);
          };
      new Optimiser(method, noting).run(code);
      result = new Result(before, lookedUp, code);
      kept.results.put(method.getReference(), result);
    }
    return ProgramUtils.copy(result.after);
  }

  private boolean isCurrent(Result result) {
    return result.declarations.entrySet().stream()
        .allMatch(type -> declaration(type.getKey()).equals(type.getValue()));
  }

  private List<?> declaration(String name) {
    return declarations.computeIfAbsent(name, this::readDeclaration);
  }

  private List<?> readDeclaration(String name) {
    var parts = new ArrayList<Object>();
    ClassReader type = classes.get(name);
    if (type != null) {
      parts.add(List.of(type.readModifiers(), String.valueOf(type.getParent())));
      parts.addAll(type.getInterfaces());
      type.getFields().forEach(it -> parts.add(List.of(it.getName(), it.readModifiers())));
      type.getMethods().forEach(it -> parts.add(List.of(it.getDescriptor(), it.readModifiers())));
    }
    return parts;
  }

  private ByteBuffer bytesOf(Program code) {
    var bytes = new ByteArrayOutputStream();
    try {
      kept.writer.write(code, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ByteBuffer.wrap(bytes.toByteArray());
  }
}
