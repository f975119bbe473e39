package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Every type that one codec's values may hold. Nothing changes once it is made. */
public final class TypeCatalog {
  final Generated code;
  private final List<HeldType> types = new ArrayList<>();
  private final Map<String, HeldType> byName = new HashMap<>();
  private final Map<String, HeldType> families = new HashMap<>();

  /** Sparse, since a copy looks here for each object whose field does not tell its class. */
  private final IdentityHashMap<Class<?>, HeldType> byClass = new IdentityHashMap<>(256);

  private final Constants constants = new Constants(this);
  private final Layout root;
  private int indexes;

  /** How many objects and bytes the last state had. Only a hint, so threads may race for them. */
  int objectsHint = 16;

  int unmarkedHint;
  int marksHint;
  int bytesHint;

  public TypeCatalog(Generated code) {
    this.code = code;
    root = Layout.parse(code.detailedSchema());
    addScalar(Kind.BOOLEAN, Boolean.class, boolean[].class);
    addScalar(Kind.BYTE, Byte.class, byte[].class);
    addScalar(Kind.SHORT, Short.class, short[].class);
    addScalar(Kind.CHAR, Character.class, char[].class);
    addScalar(Kind.INT, Integer.class, int[].class);
    addScalar(Kind.LONG, Long.class, long[].class);
    addScalar(Kind.FLOAT, Float.class, float[].class);
    addScalar(Kind.DOUBLE, Double.class, double[].class);
    add(new HeldType(Kind.STRING.word, HeldType.Role.SCALAR, String.class)).kind = Kind.STRING;
    add(new HeldType(Kind.PLAYER.word, HeldType.Role.SCALAR, PlayerId.class)).kind = Kind.PLAYER;
    add(new HeldType(Kind.RANDOM.word, HeldType.Role.RANDOM, Arc4Random.class));
    code.describe(this);
  }

  /** Reads the static constants, which initialises their classes. */
  public TypeCatalog withConstants() {
    code.addConstants(constants);
    return this;
  }

  private void addScalar(Kind kind, Class<?> box, Class<?> array) {
    add(new HeldType(kind.word, HeldType.Role.SCALAR, box)).kind = kind;
    add(new HeldType(kind.word + GraphFormat.ARRAY, HeldType.Role.PRIMITIVES, array)).kind = kind;
  }

  private HeldType number(HeldType type) {
    type.id = types.size();
    types.add(type);
    return type;
  }

  private HeldType add(HeldType type) {
    byName.put(type.name, number(type));
    if (type.role != HeldType.Role.CONTAINER) {
      byClass.putIfAbsent(type.javaClass, type);
    }
    return type;
  }

  private HeldType addIndexed(String name, HeldType.Role role, Class<?> javaClass) {
    HeldType type = add(new HeldType(name, role, javaClass));
    type.index = indexes++;
    return type;
  }

  /** Adds a class. {@code initialised} holds the names of fields, each after a space. */
  public void addClass(
      String name, Class<?> javaClass, boolean immutable, int parameters, String initialised) {
    HeldType type = addIndexed(name, HeldType.Role.CLASS, javaClass);
    type.immutable = immutable;
    type.parameters = parameters;
    type.initialised = new ArrayList<>();
    for (var names = new StringTokenizer(initialised); names.hasMoreTokens(); ) {
      type.initialised.add(names.nextToken());
    }
  }

  public void addRecord(
      String name, Class<?> javaClass, boolean immutable, boolean hasOwnConstructor) {
    HeldType type = addIndexed(name, HeldType.Role.RECORD, javaClass);
    type.immutable = immutable;
    type.hasOwnConstructor = hasOwnConstructor;
  }

  public void addArray(String name, Class<?> javaClass) {
    addIndexed(name, HeldType.Role.ARRAY, javaClass);
  }

  public void addEnum(String name, Class<?> javaClass, Object[] constants) {
    HeldType type = add(new HeldType(name, HeldType.Role.ENUM, javaClass));
    type.enumConstants = constants;
    for (Object constant : constants) {
      byClass.putIfAbsent(constant.getClass(), type);
    }
  }

  void addContainer(Container container, Class<?>... javaClasses) {
    HeldType type =
        add(new HeldType(container, javaClasses.length == 0 ? Object.class : javaClasses[0]));
    type.varies = container.keyed && !container.name.startsWith("@Linked");
    for (Class<?> javaClass : javaClasses) {
      byClass.putIfAbsent(javaClass, type);
    }
    String family =
        Container.family(type.name).word
            + (Container.isSorted(type.name) ? " sorted " : " ")
            + container.head();
    type.hashedAs =
        families.computeIfAbsent(
            family, name -> number(new HeldType(name, HeldType.Role.CONTAINER, Object.class)));
  }

  void forEachEnum(BiConsumer<String, Class<?>> action) {
    for (HeldType type : new ArrayList<>(types)) {
      if (type.role == HeldType.Role.ENUM) {
        action.accept(type.name, type.javaClass);
      }
    }
  }

  /** Returns the classes, records and enums. */
  public List<Class<?>> declaredClasses() {
    List<Class<?>> found = new ArrayList<>();
    for (HeldType type : types) {
      if (root.declared.containsKey(type.name)) {
        found.add(type.javaClass);
      }
    }
    return found;
  }

  public Layout root() {
    return root;
  }

  public Constants constants() {
    return constants;
  }

  int size() {
    return types.size();
  }

  @Nullable HeldType find(String name) {
    return byName.get(name);
  }

  HeldType named(String name) {
    HeldType type = byName.get(name);
    if (type == null) {
      throw NodeType.unlisted(name);
    }
    return type;
  }

  /** Returns the type of {@code value}, or null if no state may hold it. */
  @Nullable HeldType typeOf(Object value) {
    HeldType type = byClass.get(value.getClass());
    if (type == null) {
      return typeOfEnumContainer(value);
    }
    return type.varies ? variantOf(type, value) : type;
  }

  private @Nullable HeldType variantOf(HeldType type, Object value) {
    Container container = type.container();
    if (container.needs == Container.Needs.EVERYTHING) {
      // Set.of and Map.of have an order only if they have no two items.
      int size = container.isMap ? ((Map<?, ?>) value).size() : ((Set<?>) value).size();
      return size == 0
          ? type
          : size == 1 ? find(container.isMap ? "@LinkedHashMap" : "@LinkedHashSet") : null;
    }
    return Container.comparator(value) == null
        ? type
        : find(type.name + GraphFormat.WITH_COMPARATOR);
  }

  /** Neither class tells its enum, so each is tried on a clone. */
  @SuppressWarnings({"unchecked", "rawtypes"})
  private @Nullable HeldType typeOfEnumContainer(Object value) {
    Object key = null;
    if (value instanceof EnumSet<?> set) {
      key = first(set.isEmpty() ? EnumSet.complementOf(set) : set);
    } else if (value instanceof EnumMap<?, ?> map && value.getClass() == EnumMap.class) {
      key = first(map.keySet());
      for (int at = 0; key == null && at < types.size(); at++) {
        Object[] constants = types.get(at).enumConstants;
        try {
          if (constants.length > 0) {
            ((EnumMap) map).clone().put((Enum) constants[0], constants[0]);
            key = constants[0];
          }
        } catch (ClassCastException otherEnum) {
          // The next one may fit.
        }
      }
    }
    HeldType keyType = key == null ? null : typeOf(key);
    return keyType == null
        ? null
        : find((value instanceof EnumSet ? "@EnumSet:" : "@EnumMap:") + keyType.name);
  }

  private static @Nullable Object first(Set<?> items) {
    return items.isEmpty() ? null : items.iterator().next();
  }

  /**
   * Returns whether it matters that two fields hold this very object. It must not for anything that
   * the tree form may have made two of.
   */
  boolean hasIdentity(HeldType type, Object value) {
    return switch (type.role) {
      case CLASS, RANDOM -> true;
      case SCALAR, ENUM -> false;
      case PRIMITIVES -> PrimitiveArrays.length(value) > 0;
      case ARRAY -> ((Object[]) value).length > 0;
      case CONTAINER -> !type.isMadeWhole();
      // A constructor that copies a list would give each of two readings a list of its own.
      case RECORD -> type.hasOwnConstructor && holdsIdentity(type, value);
    };
  }

  /** Returns whether a component of {@code record}, which is no record itself, has an identity. */
  boolean holdsIdentity(HeldType type, Object record) {
    for (Object part : code.references(type.index, record)) {
      HeldType held = part == null ? null : typeOf(part);
      if (part != null
          && (held == null || (held.role != HeldType.Role.RECORD && hasIdentity(held, part)))) {
        return true;
      }
    }
    return false;
  }
}
