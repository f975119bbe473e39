package dev.tactus.processor;

import dev.tactus.processor.ListShape.Freezing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the shape of every type that one annotated type reaches, or what is wrong with them. */
final class Shapes {
  final ProcessingEnvironment environment;
  final TypeElement root;
  final boolean state;

  private final Map<String, Shape> known = new HashMap<>();
  private final Set<String> names = new HashSet<>(ReservedNames.SCHEMA);
  private final List<Problem> problems = new ArrayList<>();
  private final List<Runnable> lateChecks = new ArrayList<>();

  Shapes(ProcessingEnvironment environment, TypeElement root, boolean state) {
    this.environment = environment;
    this.root = root;
    this.state = state;
  }

  /** Returns the root's shape and then all that it reaches. Meaningless if there are problems. */
  List<Shape> resolve() {
    List<Shape> all = new ArrayList<>();
    attempt(
        () -> {
          Shape shape = declared(root, root);
          if (state && !(shape instanceof ClassShape type && type.parameterCount == 0)) {
            throw new Problem(
                root, "is a @State, so it must be a class with a constructor without parameters.");
          }
          all.add(shape);
          shape.reachable().stream().filter(other -> !other.equals(shape)).forEach(all::add);
        });
    lateChecks.forEach(this::attempt);
    return all;
  }

  List<Problem> problems() {
    return problems;
  }

  /** Runs {@code step} and notes its problem, so that one build reports them all. */
  void attempt(Runnable step) {
    try {
      step.run();
    } catch (Problem problem) {
      problems.add(problem);
    }
  }

  /** Runs {@code check} once every shape is complete, which those in a cycle are not before. */
  void later(Runnable check) {
    lateChecks.add(check);
  }

  static String nestedName(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? nestedName(outer) + "." + type.getSimpleName()
        : type.getSimpleName().toString();
  }

  static boolean marked(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .anyMatch(
            mark -> mark.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
  }

  /** Returns the shape of {@code type}, which {@code field} holds or contains. */
  Shape of(TypeMirror type, Element field, boolean nullable) {
    Shape shape = nonNull(type, field);
    return (nullable || marked(type)) && !type.getKind().isPrimitive()
        ? shared(new NullableShape(shape))
        : shape;
  }

  private Shape shared(Shape shape) {
    String key = shape.javaType + " " + shape.schemaName() + " " + shape.changesInPlace();
    return known.computeIfAbsent(key, unused -> shape);
  }

  private Shape nonNull(TypeMirror type, Element field) {
    if (type instanceof ArrayType array) {
      // Java fills a new array with nulls, so a state's may hold them unasked.
      return shared(new ArrayShape(item(array.getComponentType(), field, state)));
    }
    if (type.getKind().isPrimitive()) {
      return ReservedNames.primitive(type.getKind());
    }
    if (type.getKind() != TypeKind.DECLARED) {
      throw new Problem(field, "uses " + type + ", which is no known class. Name a concrete type.");
    }
    var element = (TypeElement) ((DeclaredType) type).asElement();
    String name = element.getQualifiedName().toString();
    ScalarShape scalar = ReservedNames.scalar(name);
    if (scalar != null) {
      if (scalar.changesInPlace() && !state) {
        throw new Problem(field, "is a generator, which a message cannot hold. Send a seed.");
      }
      return scalar;
    }
    return name.startsWith("java.")
        ? shared(container((DeclaredType) type, name, field))
        : declared(element, field);
  }

  private Shape item(TypeMirror type, Element field, boolean nullable) {
    Shape item = of(type, field, nullable);
    later(
        () -> {
          if (problems.isEmpty() && item.empty()) {
            throw new Problem(field, "collects a type without fields. Keep a count instead.");
          }
        });
    return item;
  }

  private Shape container(DeclaredType type, String name, Element field) {
    String simple = type.asElement().getSimpleName().toString();
    String kind = ReservedNames.containerKind(name, field);
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    if (arguments.isEmpty()) {
      throw new Problem(field, "is a raw " + simple + ". Give it type arguments.");
    }
    Shape first = item(arguments.get(0), field, false);
    if (kind.equals("list")) {
      boolean ours = ReservedNames.FROZEN_LISTS.contains(field.getEnclosingElement() + "." + field);
      return new ListShape(
          simple, first, ours ? Freezing.ALWAYS : state ? Freezing.AS_WRITTEN : Freezing.WHEN_READ);
    }
    if (kind.equals("deque")) {
      return new DequeShape(simple, first);
    }
    later(
        () -> {
          if (!first.immutable() || first instanceof NullableShape) {
            throw new Problem(
                field,
                "has keys that can change or be null. Use an id, a string, an enum or a record of"
                    + " those as the key, or keep the objects in a List.");
          }
        });
    return new KeyedShape(
        simple,
        kind.equals("set") ? List.of(first) : List.of(first, of(arguments.get(1), field, false)));
  }

  /** Returns the shape of a type that a game declares. */
  Shape declared(TypeElement type, Element field) {
    String javaType = type.getQualifiedName().toString();
    Shape shape = known.get(javaType);
    if (shape != null) {
      return shape;
    }
    String uses = type.equals(field) ? "is " : "uses " + type.getSimpleName() + ", which is ";
    for (Element scope = type; scope instanceof TypeElement; scope = scope.getEnclosingElement()) {
      if (!visible(scope)) {
        throw new Problem(field, uses + "hidden from the codec. " + visibilityFix(scope));
      }
    }
    if (!type.getTypeParameters().isEmpty()) {
      throw new Problem(field, uses + "generic. Declare a type with concrete fields.");
    }
    String plain = (javaType.startsWith("dev.tactus.engine.") ? "tactus." : "") + nestedName(type);
    String name = names.add(plain) ? plain : javaType;
    Set<Modifier> modifiers = type.getModifiers();
    var members = new Members(this, type);
    if (type.getKind() == ElementKind.ENUM) {
      return remember(new EnumShape(javaType, name, members.constants()));
    }
    if (type.getKind() == ElementKind.RECORD) {
      return members.fillRecord(remember(new RecordShape(javaType, name)));
    }
    if (modifiers.contains(Modifier.ABSTRACT) || type.getKind().isInterface()) {
      if (!modifiers.contains(Modifier.SEALED)) {
        throw new Problem(field, uses + "open to any subtype. Make it sealed.");
      }
      return members.fillSealed(remember(new SealedShape(javaType, name)));
    }
    if (!state) {
      throw new Problem(field, uses + "a class, but messages must not change. Make it a record.");
    }
    if (modifiers.contains(Modifier.SEALED)) {
      throw new Problem(field, uses + "sealed but not abstract. Make it abstract.");
    }
    if (type.getNestingKind().isNested() && !modifiers.contains(Modifier.STATIC)) {
      throw new Problem(field, uses + "an inner class. Make it static.");
    }
    var mutable = new ClassShape(javaType, name, !modifiers.contains(Modifier.FINAL));
    return new ClassMembers(this, type).fill(remember(mutable));
  }

  private <T extends Shape> T remember(T shape) {
    known.put(shape.javaType, shape);
    return shape;
  }

  boolean visible(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC)
        || (!element.getModifiers().contains(Modifier.PRIVATE) && besideRoot(element));
  }

  String visibilityFix(Element element) {
    return besideRoot(element)
        ? "Remove private."
        : "Make it public, or move it to the package of " + root.getSimpleName() + ".";
  }

  private boolean besideRoot(Element element) {
    var elements = environment.getElementUtils();
    return elements.getPackageOf(element).equals(elements.getPackageOf(root));
  }
}
