package dev.tactus.engine.generator;

import static dev.tactus.engine.generator.Types.nestedName;
import static dev.tactus.engine.generator.Types.simpleName;

import dev.tactus.engine.Result;
import dev.tactus.engine.codec.internal.StateAdvice;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.spi.Header;
import dev.tactus.engine.spi.HeaderHolder;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;

/** Finds the shape of every type that one root reaches, or what is wrong with them. */
final class Shapes {
  /** What is wrong with a field of {@code owner}, and the fix. */
  record Problem(Class<?> owner, String text) {}

  /** The field whose type is being read, and the type arguments that its subclass gave. */
  private record Site(
      Field field, Class<?> owner, Set<String> nullablePaths, Map<Type, Type> arguments) {}

  final ClassLibrary library;
  final Class<?> rootType;
  final boolean state;

  /** The enums, records, classes and types with variants. */
  final Map<Class<?>, Shape> named = new LinkedHashMap<>();

  /** The class of every field and item, which decides what else a state may hold. */
  final Set<Class<?>> places = new LinkedHashSet<>();

  final List<Problem> problems = new ArrayList<>();

  /** The types that the tree form cannot write. */
  final Set<Shape> withoutTreeForm = new HashSet<>();

  private final Eligibility eligibility;
  private final Map<List<Object>, Shape> unnamed = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();
  private final List<Runnable> lateChecks = new ArrayList<>();

  /** Whether the classes now being read are merely possible, so that faults wait for run time. */
  private boolean lenient;

  Shapes(ClassLibrary library, Class<?> rootType, boolean state) {
    this.library = library;
    this.rootType = rootType;
    this.state = state;
    eligibility = new Eligibility(library, rootType, state);
    Stream.of(Kind.STRING, Kind.PLAYER, Kind.RANDOM, Kind.ANY).forEach(it -> names.add(it.word));
  }

  /** Returns the shape of the root, which only a problem can leave meaningless. */
  Shape root() {
    String obstacle = eligibility.obstacle(rootType);
    if (obstacle != null) {
      problems.add(new Problem(rootType, simpleName(rootType) + " " + obstacle));
      return any(Object.class);
    }
    Shape root = declared(rootType);
    root.isRoot = state;
    if (state && (root.kind != Kind.CLASS || Constructors.plain(rootType) == null)) {
      String rule = " is a @State, so it must be a class with a constructor without parameters.";
      problems.add(new Problem(rootType, simpleName(rootType) + rule));
    }
    return root;
  }

  /** Adds a class that no field declares, but that one may hold. */
  void admit(Class<?> type, boolean merelyPossible) {
    if (eligibility.obstacle(type) == null) {
      lenient = merelyPossible;
      declared(type);
      lenient = false;
    }
  }

  /** Does what needs every shape complete, which those in a cycle are not before. */
  void finish() {
    for (Shape shape : named.values()) {
      shape.extended =
          named.keySet().stream()
              .anyMatch(it -> it != shape.type && shape.type.isAssignableFrom(it));
      if (shape.kind == Kind.OPEN) {
        shape.parts.clear();
        named.values().stream()
            .filter(it -> (it.isStruct() || it.kind == Kind.ENUM))
            .filter(it -> shape.type.isAssignableFrom(it.type))
            .forEach(shape.parts::add);
      }
    }
    lateChecks.forEach(Runnable::run);
    named.values().stream()
        .filter(shape -> shape.kind == Kind.CLASS)
        .forEach(shape -> new Constructors(library, shape).choose(rootType));
  }

  List<Shape> all() {
    return Stream.concat(named.values().stream(), unnamed.values().stream()).toList();
  }

  private void problem(Site site, String text) {
    if (!state || (!lenient && library.isOwn(site.owner))) {
      problems.add(new Problem(site.owner, label(site.field) + " " + text));
    }
  }

  private static String label(Field field) {
    return simpleName(field.getDeclaringClass()) + "." + field.getName();
  }

  /** Notes that only the graph form can write {@code shape}, which a message must not need. */
  private Shape graphOnly(Shape shape, Site site, String whyNotInMessages) {
    withoutTreeForm.add(shape);
    if (!state) {
      problem(site, whyNotInMessages);
    }
    return shape;
  }

  private Shape unnamed(Kind kind, Class<?> type, boolean alwaysFrozen, Shape... parts) {
    return unnamed.computeIfAbsent(
        List.of(kind, type, alwaysFrozen, List.of(parts)),
        unused -> {
          var shape = new Shape(kind, type);
          shape.alwaysFrozen = alwaysFrozen;
          shape.parts.addAll(List.of(parts));
          return shape;
        });
  }

  private Shape any(Class<?> type) {
    Shape shape = unnamed(Kind.ANY, type, false);
    withoutTreeForm.add(shape);
    return shape;
  }

  private Shape of(Type type, Site site, String path, boolean nullable) {
    Shape shape = present(type, site, path);
    return (nullable || site.nullablePaths.contains(path)) && !shape.type.isPrimitive()
        ? unnamed(Kind.NULLABLE, shape.type, false, shape)
        : shape;
  }

  private Shape present(Type type, Site site, String path) {
    if (type instanceof WildcardType wildcard) {
      return present(wildcard.getUpperBounds()[0], site, path);
    }
    if (type instanceof TypeVariable<?> variable) {
      Type argument = site.arguments.get(variable);
      if (argument != null) {
        return present(argument, site, path + "!");
      }
      // What it stands for is listed where the generic class is used.
      Class<?> bound = Types.erasure(variable);
      return bound == Object.class ? any(bound) : present(bound, site, path + "!");
    }
    Type component = Types.component(type);
    if (component != null) {
      // Java fills a new array with nulls, so a state's may hold them unasked.
      Shape item = item(component, site, path + "[", state);
      places.add(Types.erasure(type));
      places.add(item.type.arrayType());
      return unnamed(Kind.ARRAY, item.type.arrayType(), false, item);
    }
    Class<?> raw = Types.erasure(type);
    Kind scalar = KnownTypes.scalar(raw);
    if (scalar != null) {
      if (scalar == Kind.RANDOM && !state) {
        problem(site, "is a generator, which a message cannot hold. Send a seed.");
      }
      return unnamed(scalar, raw, false);
    }
    places.add(raw);
    if (ClassLibrary.isJdk(raw) && !raw.isEnum()) {
      return ofJdk(type, site, path);
    }
    String obstacle = eligibility.obstacle(raw);
    if (obstacle != null) {
      problem(site, "uses " + simpleName(raw) + ", which " + obstacle);
      return any(raw);
    }
    Shape shape = declared(raw);
    listArguments(type, site, path);
    return shape;
  }

  private void listArguments(Type type, Site site, String path) {
    for (Type argument : Types.arguments(type)) {
      if (!(argument instanceof WildcardType) || Types.erasure(argument) != Object.class) {
        present(argument, site, path + "!");
      }
    }
  }

  private Shape item(Type type, Site site, String path, boolean nullable) {
    Shape item = of(type, site, path, nullable);
    lateChecks.add(
        () -> {
          if (item.isEmpty()) {
            graphOnly(item, site, "collects a type without fields. Keep a count instead.");
          }
        });
    return item;
  }

  private Shape ofJdk(Type type, Site site, String path) {
    Class<?> raw = Types.erasure(type);
    Kind kind = KnownTypes.collection(raw);
    String notInMessages =
        "uses "
            + raw.getSimpleName()
            + ", which a message cannot hold. Use a primitive, a string, an enum, a record, a"
            + " sealed type, a List, a Set, a Map or a @Nullable one of those.";
    if (kind == null) {
      boolean isSupertype = raw.isInterface() || KnownTypes.isBase(raw) || raw == Enum.class;
      if (isSupertype && !raw.getSimpleName().equals("RandomGenerator")) {
        if (raw != Comparator.class && raw != Comparable.class) {
          listArguments(type, site, path);
        }
        return graphOnly(any(raw), site, notInMessages);
      }
      problem(site, "uses " + StateAdvice.onHolding(raw.getName()));
      return any(raw);
    }
    List<Type> arguments = Types.arguments(type);
    Shape first =
        item(
            arguments.isEmpty() ? KnownTypes.itemOfRaw(raw) : arguments.get(0),
            site,
            path + "0;",
            false);
    Shape shape;
    if (kind == Kind.MAP) {
      Type value = arguments.isEmpty() ? Object.class : arguments.get(1);
      shape = unnamed(kind, raw, false, first, of(value, site, path + "1;", false));
    } else {
      boolean ours = site.owner == Header.class || site.owner == Result.class;
      shape = unnamed(kind, raw, ours, first);
    }
    if (kind != Kind.LIST) {
      lateChecks.add(
          () -> {
            if (!first.isValue() || first.kind == Kind.NULLABLE) {
              graphOnly(
                  shape,
                  site,
                  "has keys that can change or be null. Use an id, a string, an enum or a record of"
                      + " those as the key, or keep the objects in a List.");
            }
          });
    }
    return KnownTypes.isTreeCollection(raw) ? shape : graphOnly(shape, site, notInMessages);
  }

  private Shape declared(Class<?> type) {
    Shape shape = named.get(type);
    if (shape != null) {
      return shape;
    }
    boolean hasVariants = Modifier.isAbstract(type.getModifiers());
    Kind struct = type.isRecord() || !state ? Kind.RECORD : Kind.CLASS;
    shape = new Shape(type.isEnum() ? Kind.ENUM : hasVariants ? Kind.SEALED : struct, type);
    named.put(type, shape);
    String plain =
        (type.getName().startsWith("dev.tactus.engine.") ? "tactus." : "") + nestedName(type);
    String packaged = type.getPackageName() + "." + nestedName(type);
    shape.name = names.add(plain) ? plain : packaged;
    if (shape.kind == Kind.SEALED) {
      if (!addVariants(shape, type)) {
        shape.kind = Kind.OPEN;
        withoutTreeForm.add(shape);
      }
    } else if (shape.isStruct()) {
      shape.singleton = state ? null : Kotlin.instanceField(type);
      addFields(shape, type, new HashMap<>());
      eligibility.subtypes(type).stream()
          .filter(it -> eligibility.obstacle(it) == null)
          .forEach(this::declared);
    }
    if (type.getTypeParameters().length > 0) {
      withoutTreeForm.add(shape);
    }
    return shape;
  }

  /** Returns whether {@code parent} is closed, and its variants can be told apart by name. */
  private boolean addVariants(Shape shape, Class<?> parent) {
    List<Class<?>> subtypes = eligibility.subtypes(parent);
    boolean closed = !subtypes.isEmpty();
    for (Class<?> variant : subtypes) {
      String obstacle = eligibility.obstacle(variant);
      if (obstacle == null && Modifier.isAbstract(variant.getModifiers()) && !variant.isEnum()) {
        closed &= addVariants(shape, variant);
      } else if (obstacle != null) {
        closed = false;
        if (!lenient) {
          problems.add(new Problem(variant, simpleName(variant) + " " + obstacle));
        }
      } else if (shape.parts.stream().noneMatch(known -> known.type == variant)) {
        if (shape.parts.stream().anyMatch(it -> simpleName(it.type).equals(simpleName(variant)))) {
          closed = false;
          if (!state) {
            String text = " names two variants of " + simpleName(shape.type) + ". Rename one.";
            problems.add(new Problem(variant, simpleName(variant) + text));
          }
        }
        shape.parts.add(declared(variant));
      }
    }
    return closed;
  }

  private void addFields(Shape shape, Class<?> owner, Map<Type, Type> arguments) {
    if (owner == HeaderHolder.class) {
      Field field = Types.field(owner, "header");
      shape.members.add(new Shape.Member(field, "tactus", declared(Header.class), "GameState"));
      return;
    }
    if (ClassLibrary.isJdk(owner)) {
      return;
    }
    Class<?> parent = owner.getSuperclass();
    List<Type> given = Types.arguments(owner.getGenericSuperclass());
    for (int at = 0; at < given.size(); at++) {
      arguments.put(parent.getTypeParameters()[at], given.get(at));
    }
    addFields(shape, parent, arguments);
    for (FieldNode node : library.node(owner).fields) {
      if (node.name.equals(CodecGenerator.MARK)) {
        shape.mark = Types.field(owner, node.name);
        continue;
      }
      // Java compiles each use of a constant to its value, so the field is never read.
      if ((node.access & Opcodes.ACC_STATIC) == 0
          && (node.value == null
              || (node.access & Opcodes.ACC_FINAL) == 0
              || Kotlin.isKotlin(owner))
          && !(owner == Header.class
              && List.of(Header.UNSAVED.split(" ", 0)).contains(node.name))) {
        Field field = Types.field(owner, node.name);
        addField(shape, new Site(field, shape.type, Types.nullablePaths(node), arguments));
      }
    }
  }

  private void addField(Shape shape, Site site) {
    Field field = site.field;
    if (Modifier.isTransient(field.getModifiers())) {
      if (!Constructors.givesValue(library, field)) {
        shape.transients.add(field);
        return;
      }
      // A library may mean only that its own serialization writes the field another way.
      problem(
          site,
          "is transient, but its constructor gives it a value, which a copy would lack. Leave it"
              + " null and fill it where it is first needed, or remove transient.");
    }
    if (Constructors.ordersByAccess(library, field)) {
      problem(
          site,
          "is a map in order of access, which a copy would lose. Remove a key and put it again instead.");
    }
    Class<?> owner = field.getDeclaringClass();
    Shape held =
        of(
            Constructors.builtType(library, field),
            site,
            "",
            // Code that was not written for Tactus has nulls that it does not declare.
            state
                && !field.getType().isPrimitive()
                && Objects.requireNonNullElse(KnownTypes.scalar(field.getType()), Kind.ANY)
                        .compareTo(Kind.DOUBLE)
                    <= 0
                && Modifier.isPrivate(field.getModifiers())
                && !owner.isRecord());
    if (field.isSynthetic()) {
      withoutTreeForm.add(shape);
    }
    String name = field.getName();
    if (shape.members.stream().anyMatch(known -> known.name().equals(field.getName()))) {
      name = simpleName(owner) + "$" + name;
    }
    shape.members.add(new Shape.Member(field, name, held, label(field)));
  }
}
