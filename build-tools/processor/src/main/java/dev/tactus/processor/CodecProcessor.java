package dev.tactus.processor;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Writes {@code XCodec} beside each annotated type {@code X}. The compiler finds it by itself. */
@SupportedAnnotationTypes({
  CodecProcessor.STATE,
  "dev.tactus.engine.Input",
  "dev.tactus.engine.Message"
})
public final class CodecProcessor extends AbstractProcessor {
  static final String STATE = "dev.tactus.engine.State";

  /** Several codecs may reach one faulty field; it is reported once. */
  private final Set<String> reported = new LinkedHashSet<>();

  /** Called by the compiler. */
  public CodecProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  // Unclaimed annotations are a warning under -Xlint:all, which games may build with.
  @SuppressWarnings("DoNotClaimAnnotations")
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> done = new LinkedHashSet<>();
    for (TypeElement annotation : annotations) {
      for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
        if (done.add(type)) {
          generate(type, annotation.getQualifiedName().contentEquals(STATE));
        }
      }
    }
    return true;
  }

  private void generate(TypeElement type, boolean state) {
    var shapes = new Shapes(processingEnv, type, state);
    List<Shape> all = shapes.resolve();
    shapes.problems().forEach(problem -> report(problem.getMessage(), problem.where()));
    if (!shapes.problems().isEmpty()) {
      return;
    }
    String packageName =
        processingEnv.getElementUtils().getPackageOf(type).getQualifiedName().toString();
    String name = Shapes.nestedName(type).replace('.', '_') + "Codec";
    String qualified = packageName.isEmpty() ? name : packageName + "." + name;
    try (Writer file = processingEnv.getFiler().createSourceFile(qualified, type).openWriter()) {
      file.write(CodecSource.of(packageName, name, type, state, all));
    } catch (IOException e) {
      report("Cannot write " + qualified + ": " + e.getMessage(), type);
    }
  }

  private void report(String message, Element where) {
    if (reported.add(message)) {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, where);
    }
  }
}
