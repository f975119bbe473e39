package dev.tactus.engine.generator;

import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;

/** All that a value of one root type may hold: its types, its containers and its constants. */
final class Model {
  final ClassLibrary library;
  final boolean state;
  final Shape root;

  /** The named types, in the schema's order. */
  final List<Shape> named;

  /** The types that the root declares, if it has the tree form; else none. */
  final List<Shape> tree;

  /** The arrays of objects. */
  final List<Class<?>> arrays;

  /** The static fields that may lead to an object of a state, by name. */
  final Map<String, Field> constants = new TreeMap<>();

  /** The fields through which they may. */
  final Set<Field> constantParts = new LinkedHashSet<>();

  /** The types of which one object may be in two places. */
  final Set<Shape> shared = new HashSet<>();

  /**
   * Whether nothing that the rules do, or declare that they may, takes a state out of the tree
   * form.
   */
  final boolean staysATree;

  private final Shapes shapes;
  private final @Nullable RuleCode rules;

  Model(ClassLibrary library, Class<?> rootType, boolean state) {
    this.library = library;
    this.state = state;
    shapes = new Shapes(library, rootType, state);
    root = shapes.root();
    rules = state && root.kind == Kind.CLASS ? new RuleCode(library, rootType) : null;
    Set<Class<?>> maybeConstant = new HashSet<>();
    if (rules != null) {
      admitSubclasses(rules);
      findConstants(rules, maybeConstant);
    }
    shapes.finish();
    // A constant is never copied, so its class may have any fields.
    List<String> problems =
        shapes.problems.stream()
            .filter(it -> it.owner() == rootType || !maybeConstant.contains(it.owner()))
            .map(Shapes.Problem::text)
            .distinct()
            .toList();
    if (!problems.isEmpty()) {
      throw new UnsupportedState(problems);
    }
    Set<Shape> declared = new LinkedHashSet<>(List.of(root));
    declared.addAll(root.reachable());
    boolean hasTreeForm = Collections.disjoint(declared, shapes.withoutTreeForm);
    tree = hasTreeForm ? List.copyOf(declared) : List.of();
    declared.addAll(shapes.named.values());
    named = declared.stream().filter(Shape::isNamed).toList();
    arrays = findArrays();
    if (rules != null && !hasTreeForm) {
      // Collections tell by identity whether they still have their first, empty array.
      rules.constants.stream()
          .filter(field -> field.getType().isArray() && admits(field.getType()))
          .filter(field -> shapes.named.containsKey(field.getDeclaringClass()))
          .forEach(this::addConstant);
    }
    if (rules != null && hasTreeForm) {
      shared.addAll(Sharing.find(this, rules));
    }
    staysATree =
        rules != null
            && hasTreeForm
            && GameState.class.isAssignableFrom(rootType)
            && shared.isEmpty()
            && tree.containsAll(named)
            && tree.stream().allMatch(this::holdsOnlyTrees)
            && !rules.sortsByComparator
            && Stream.of(LinkedList.class, Stack.class, PriorityQueue.class)
                .noneMatch(type -> admits(type) && uses(type));
  }

  private boolean holdsOnlyTrees(Shape shape) {
    if (shape.kind == Kind.ARRAY) {
      return shape.item().present().kind != Kind.SEALED;
    }
    return !shape.isStruct()
        || (!shape.extended
            && !shape.reachable().contains(shape)
            && declaresNulls(shape.type)
            && shape.members.stream()
                .filter(
                    it -> shape.kind == Kind.CLASS && it.isFinal() && it.shape().type == List.class)
                .allMatch(it -> Constructors.isAlwaysMadeBy(library, it.field(), ArrayList.class)));
  }

  private static boolean declaresNulls(@Nullable Class<?> type) {
    return type != null
        && (Stream.of(type.getAnnotations(), type.getPackage().getAnnotations())
                .flatMap(Stream::of)
                .anyMatch(mark -> mark.annotationType().getSimpleName().equals("NullMarked"))
            || declaresNulls(type.getEnclosingClass()));
  }

  boolean hasTreeForm() {
    return !tree.isEmpty();
  }

  /** Returns whether a field or an item may be of the JDK's class {@code type}. */
  boolean admits(Class<?> type) {
    return shapes.places.stream().anyMatch(place -> place.isAssignableFrom(type));
  }

  /** Returns whether the rules call the JDK's class {@code type}, or a field declares it. */
  boolean uses(Class<?> type) {
    return shapes.places.contains(type)
        || (rules != null && rules.jdkClasses.contains(ClassLibrary.nameOf(type)));
  }

  private void admitSubclasses(RuleCode code) {
    RuleCode.included(library, root.type).stream()
        .filter(type -> !code.hasRole(ClassLibrary.nameOf(type)))
        .forEach(type -> shapes.admit(type, true));
    for (int before = -1; before != shapes.named.size(); ) {
      before = shapes.named.size();
      code.instantiated.forEach(
          (name, creators) -> {
            Class<?> type = library.load(name);
            if (type != null && !shapes.named.containsKey(type) && !code.hasRole(name)) {
              admitIfItFits(
                  type.isAnonymousClass() && type.getSuperclass().isEnum()
                      ? type.getSuperclass()
                      : type,
                  creators);
            }
          });
      for (Shape open : List.copyOf(shapes.named.values())) {
        if (open.kind == Kind.OPEN) {
          admitNeighbours(open.type);
        }
      }
    }
  }

  private void admitIfItFits(Class<?> type, Set<String> creators) {
    boolean own = library.isOwn(type);
    boolean madeByState = creators.stream().map(library::load).anyMatch(shapes.named::containsKey);
    boolean madeByGame = creators.stream().anyMatch(library.ownClasses()::contains);
    for (Class<?> place : List.copyOf(shapes.places)) {
      if (!place.isAssignableFrom(type)) {
        continue;
      }
      // Nearly any class fits one of the JDK's types, and most are only used in passing.
      boolean isCollection =
          Iterable.class.isAssignableFrom(place) || Map.class.isAssignableFrom(place);
      if (!ClassLibrary.isJdk(place)) {
        shapes.admit(type, !own);
      } else if (Kotlin.isContainer(type)
          || (!Throwable.class.isAssignableFrom(type)
              && (isCollection
                  ? madeByState
                  : madeByGame || (madeByState && place != Object.class)))) {
        shapes.admit(type, true);
      }
    }
  }

  /** Adds the subclasses beside an open type, which tests and tools may put in a state too. */
  private void admitNeighbours(Class<?> open) {
    if (library.isOwn(open)) {
      for (String name : library.ownClasses()) {
        Class<?> type =
            library.mentions(name, ClassLibrary.nameOf(open)) ? library.load(name) : null;
        if (type != null
            && open.isAssignableFrom(type)
            && type.getPackageName().equals(open.getPackageName())
            && !type.isAnonymousClass()
            && !Modifier.isAbstract(type.getModifiers())) {
          shapes.admit(type, true);
        }
      }
    }
  }

  private void findConstants(RuleCode code, Set<Class<?>> maybeConstant) {
    Set<Field> candidates = new LinkedHashSet<>(code.constants);
    for (Class<?> type : shapes.named.keySet()) {
      if (library.isOwn(type)) {
        Stream.of(type.getDeclaredFields())
            .filter(it -> Modifier.isStatic(it.getModifiers()) && !it.isSynthetic())
            .filter(it -> Modifier.isFinal(it.getModifiers()))
            .forEach(candidates::add);
      }
    }
    List<Field> sorted = new ArrayList<>(candidates);
    sorted.sort(Comparator.comparing(Field::toString));
    for (Field field : sorted) {
      Set<Class<?>> met = new LinkedHashSet<>();
      Set<Field> parts = new LinkedHashSet<>();
      explore(field.getGenericType(), met, parts);
      if (met.stream().anyMatch(this::mayBeInState)) {
        addConstant(field);
        constantParts.addAll(parts);
        maybeConstant.addAll(met);
      }
    }
  }

  private void addConstant(Field field) {
    Class<?> owner = field.getDeclaringClass();
    String name = Types.nestedName(owner) + "." + field.getName();
    if (!constants.containsValue(field)) {
      constants.put(
          constants.containsKey(name) ? owner.getName() + "." + field.getName() : name, field);
    }
  }

  /** Gathers the classes that a constant of {@code type} may lead to, and the fields on the way. */
  private void explore(Type type, Set<Class<?>> met, Set<Field> parts) {
    Type component = Types.component(type);
    if (component != null) {
      explore(component, met, parts);
      return;
    }
    Class<?> raw = Types.erasure(type);
    if (raw != Comparator.class) {
      Types.arguments(type).forEach(argument -> explore(argument, met, parts));
    }
    if (!met.add(raw) || raw.isPrimitive() || library.isPlatform(ClassLibrary.nameOf(raw))) {
      return;
    }
    for (Class<?> owner = raw;
        owner != null && !library.isPlatform(ClassLibrary.nameOf(owner));
        owner = owner.getSuperclass()) {
      for (FieldNode node : library.node(owner).fields) {
        Field field = Types.field(owner, node.name);
        if ((node.access & (Opcodes.ACC_STATIC | Opcodes.ACC_TRANSIENT)) == 0
            && !field.getType().isPrimitive()) {
          parts.add(field);
          explore(field.getGenericType(), met, parts);
        }
      }
    }
    for (Class<?> listed : shapes.named.keySet()) {
      if (raw.isAssignableFrom(listed)) {
        explore(listed, met, parts);
      }
    }
  }

  private boolean mayBeInState(Class<?> type) {
    if (type == Comparator.class) {
      return Stream.of(TreeMap.class, TreeSet.class, PriorityQueue.class, Comparator.class)
          .anyMatch(this::admits);
    }
    Shape shape = shapes.named.get(type);
    if (shape != null) {
      return shape.kind != Kind.ENUM && !shape.isValue() && !shape.isRoot;
    }
    // A lambda, which a state can hold only as a constant.
    return type.isInterface()
        && shapes.places.contains(type)
        && !Iterable.class.isAssignableFrom(type)
        && !Map.class.isAssignableFrom(type);
  }

  private List<Class<?>> findArrays() {
    Set<Class<?>> found = new LinkedHashSet<>();
    shapes.places.stream().filter(Class::isArray).forEach(found::add);
    Stream.concat(Stream.of(String.class, Object.class), shapes.named.keySet().stream())
        .map(Class::arrayType)
        .filter(this::admits)
        .forEach(found::add);
    found.removeIf(array -> array.getComponentType().isPrimitive());
    return List.copyOf(found);
  }

  /** Returns what snapshots call an array's class, or the class of its items. */
  String nameInSnapshots(Class<?> type) {
    if (type.isArray()) {
      return nameInSnapshots(type.getComponentType()) + "[]";
    }
    Shape shape = shapes.named.get(type);
    if (shape != null) {
      return shape.name;
    }
    Kind scalar = KnownTypes.scalar(type);
    return scalar != null && (type.isPrimitive() || scalar.compareTo(Kind.STRING) >= 0)
        ? scalar.word
        : type.getName();
  }
}
