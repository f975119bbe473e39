package dev.tactus.processor;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Tells of a sealed type whose bytes depend on the compiler. Under an annotated root, stored format
 * 1 numbers variants as the class file lists them. Without a {@code permits} clause, javac 25 lists
 * them as they are declared, and javac 17 as it first meets them in any source file.
 */
final class VariantOrder {
  private final ProcessingEnvironment environment;
  private final Trees trees;
  private final Set<TypeElement> seen = new HashSet<>();

  /** Throws {@link IllegalArgumentException} unless the compiler is javac, unwrapped. */
  VariantOrder(ProcessingEnvironment environment) {
    this.environment = environment;
    trees = Trees.instance(environment);
  }

  /** Checks each type, of those being compiled, that a value of {@code type} may hold. */
  void check(TypeMirror type) {
    if (type instanceof ArrayType array) {
      check(array.getComponentType());
    } else if (type instanceof DeclaredType declared) {
      declared.getTypeArguments().forEach(this::check);
      if (declared.asElement() instanceof TypeElement named
          && seen.add(named)
          && trees.getTree(named) != null) {
        checkVariants(named);
        named.getPermittedSubclasses().forEach(this::check);
        check(named.getSuperclass());
        for (VariableElement field : ElementFilter.fieldsIn(named.getEnclosedElements())) {
          if (!field.getModifiers().contains(Modifier.STATIC)
              && !field.getModifiers().contains(Modifier.TRANSIENT)) {
            check(field.asType());
          }
        }
      }
    }
  }

  private void checkVariants(TypeElement type) {
    if (type.getKind() == ElementKind.ENUM
        || type.getPermittedSubclasses().isEmpty()
        || !trees.getTree(type).getPermitsClause().isEmpty()) {
      return;
    }
    List<TypeElement> listed =
        type.getPermittedSubclasses().stream()
            .map(variant -> (TypeElement) environment.getTypeUtils().asElement(variant))
            .toList();
    List<TypeElement> declared =
        listed.stream().sorted(Comparator.comparingLong(this::position)).toList();
    if (!listed.equals(declared)) {
      String message =
          "Another compiler, or an edit to another class, may number the variants of %s"
              + " differently, and then its replays no longer verify. To keep this build's order,"
              + " add: permits %s";
      // A warning would stop a game that builds with -Werror.
      environment
          .getMessager()
          .printMessage(
              Diagnostic.Kind.NOTE, message.formatted(type.getSimpleName(), names(listed)), type);
    }
  }

  private long position(TypeElement type) {
    TreePath path = trees.getPath(type);
    return trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
  }

  private String names(List<TypeElement> types) {
    String inPackage =
        environment.getElementUtils().getPackageOf(types.get(0)).getQualifiedName().toString();
    int skipped = inPackage.isEmpty() ? 0 : inPackage.length() + 1;
    return types.stream()
        .map(type -> type.getQualifiedName().toString().substring(skipped))
        .collect(Collectors.joining(", "));
  }
}
