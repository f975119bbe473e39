package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.bytecode.CorrectedClasses;
import dev.tactus.wasm.internal.bytecode.JdkClasses;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.model.optimization.GlobalValueNumbering;
import org.teavm.model.optimization.UnusedVariableElimination;
import org.teavm.model.transformation.NoSuchFieldCatchElimination;
import org.teavm.parsing.RenamingClassHolderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;

/** The classes that a page is made of: the game's, the JDK's where they can run, else TeaVM's. */
final class PageClasses implements ClassHolderSource {
  private static final String SUBSTITUTIONS =
      "META-INF/services/org.teavm.extension.spi.substitution.SubstitutionPolicy";

  private final ReferenceCache references;
  private final SubstituteClassNameMapping mapping;
  private final ParsedClasses parsed;
  private final Map<String, Optional<ClassHolder>> prepared = new HashMap<>();

  PageClasses(ClassLoader classes, ReferenceCache references) {
    this.references = references;
    mapping = new JdkFirst(DefaultSubstituteClassNameMapping.createWithSPI(classes));
    parsed = new ParsedClasses(classes, classes.resources(SUBSTITUTIONS).toList().toString());
  }

  @Override
  public @Nullable ClassHolder get(String name) {
    return prepared
        .computeIfAbsent(name, unused -> parsed.get(name, classes -> parse(name, classes)))
        .orElse(null);
  }

  private Optional<ClassHolder> parse(String name, ClassLoader classes) {
    var source =
        new RenamingClassHolderSource(
            null, references, new CorrectedClasses(classes, references), mapping);
    return Optional.ofNullable(source.get(name)).map(this::prepare);
  }

  // TeaVM's plugins expect these passes to have run.
  private ClassHolder prepare(ClassHolder type) {
    OperatorCorrections.apply(type);
    for (MethodHolder method : type.getMethods()) {
      Program program = method.getProgram();
      if (program != null) {
        new NoSuchFieldCatchElimination().apply(program);
        new GlobalValueNumbering(true).optimize(program);
        ArrayStores.check(method);
        Pins.add(program, Pins::hasEffectBeforeChecks);
        new UnusedVariableElimination().optimize(method, program);
        Pins.remove(program);
      }
    }
    return type;
  }

  private record JdkFirst(SubstituteClassNameMapping standard)
      implements SubstituteClassNameMapping {
    @Override
    public @Nullable String originalToSubstitute(ClassReaderSource classes, String name) {
      // An older JDK lacks some, such as SequencedCollection, which TeaVM's classes mention.
      return JdkClasses.includes(name.replace('.', '/'))
              && (name.contains("$") || classes.get(name) != null)
          ? name
          : standard.originalToSubstitute(classes, name);
    }

    @Override
    public String substituteToOriginal(String substitute) {
      return standard.substituteToOriginal(substitute);
    }
  }
}
