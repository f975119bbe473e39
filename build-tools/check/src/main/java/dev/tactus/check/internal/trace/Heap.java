package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** All things, and the work that is left before their cells stop growing. */
final class Heap {
  static final String STRING = "java/lang/String";
  static final String OBJECT = "java/lang/Object";
  private static final Pattern VALUE_TYPES =
      Pattern.compile(
          "java/lang/(String|CharSequence|Boolean|Character|Byte|Short|Integer|Long|Float|Double"
              + "|Number|Class|Enum)|java/math/.*|java/time/.*|java/util/(Locale|UUID)"
              + "|java/util/regex/Pattern"
              + "|dev/tactus/engine/(Player|PlayerId|Phase|Result|RoomEvent.*|ServerEvent|Setup)");
  private static final Pattern HASH_TABLES =
      Pattern.compile(
          "java/util/(HashMap|HashSet|IdentityHashMap|Hashtable|ImmutableCollections\\$(Set|Map).+)");

  final ClassFiles classes;
  private final Set<String> module;
  private final Deque<Runnable> work = new ArrayDeque<>();
  private final Map<Object, Thing> things = new HashMap<>();
  private final Map<String, Thing> statics = new LinkedHashMap<>();
  private final Map<String, Boolean> flat = new HashMap<>();
  private int numbered;

  /** Every exception of the game's own that may be thrown. */
  final PossibleValues thrown = none();

  Heap(ClassFiles classes, Set<String> module) {
    this.module = module;
    this.classes = classes;
  }

  static boolean isValueType(String type) {
    return VALUE_TYPES.matcher(type).matches();
  }

  boolean isHashTable(String type) {
    return !type.startsWith("[")
        && classes.ancestors(type).stream()
            .filter(ClassFiles::isJdk)
            .limit(1)
            .anyMatch(HASH_TABLES.asMatchPredicate());
  }

  PossibleValues none() {
    return new PossibleValues(this);
  }

  PossibleValues just(Thing thing) {
    PossibleValues values = none();
    values.add(thing);
    return values;
  }

  /** Numbers things only when asked, which keeps the sets of their numbers dense. */
  int numberOf(Thing thing) {
    if (thing.number == 0) {
      thing.number = ++numbered;
    }
    return thing.number;
  }

  void later(Runnable task) {
    work.add(task);
  }

  void settle() {
    while (!work.isEmpty()) {
      work.remove().run();
    }
  }

  PossibleValues cell(Thing thing, String name) {
    // All strings are one thing, so what is put into one must not come out of another.
    return thing.form() == Form.VALUE
        ? none()
        : thing.cells.computeIfAbsent(name, unused -> none());
  }

  Thing statics(String owner) {
    return statics.computeIfAbsent(
        owner, unused -> new Thing(owner, Form.STATICS, Scope.initialiser(owner, -1, false)));
  }

  Collection<Thing> allStatics() {
    return statics.values();
  }

  Thing value(String type) {
    return thing(type, () -> new Thing(type, Form.VALUE, Scope.PLAY));
  }

  Thing thing(Object key, Supplier<Thing> maker) {
    Thing known = things.get(key);
    if (known == null) {
      known = maker.get();
      things.put(key, known);
    }
    return known;
  }

  /**
   * Returns what {@code step} makes. A library's objects of plain numbers are one in each scope.
   */
  Thing made(Step step, Scope scope, String type, Form form, Object role) {
    if (isValueType(type) && role.equals("")) {
      return value(type);
    }
    Thing owner = step.run.context.owner();
    List<AbstractInsnNode> callers = step.run.context.callers();
    List<?> key =
        form == Form.EXACT && isFlat(type) && !module.contains(step.routine().owner().name)
            ? List.of(type, scope)
            : Arrays.asList(
                type,
                scope,
                role,
                step.instruction(),
                owner == null || owner.origin == null ? owner : owner.origin.instruction(),
                callers.isEmpty() ? null : callers.get(0));
    return thing(
        key,
        () -> {
          var thing = new Thing(type, form, scope);
          thing.origin = step;
          thing.unordered = isHashTable(type) && !scope.foreign();
          return thing;
        });
  }

  /** Returns the things that a variable of {@code type} can hold. */
  PossibleValues narrow(PossibleValues values, Type type) {
    String name = type.getInternalName();
    return type.getSort() < Type.ARRAY || name.equals(OBJECT)
        ? values
        : values.only(thing -> mayBe(thing, name));
  }

  boolean is(Thing thing, String type) {
    return !thing.type().startsWith("[") && classes.ancestors(thing.type()).contains(type);
  }

  boolean mayBe(Thing thing, String type) {
    String actual = thing.type();
    if (actual.startsWith("[") || type.startsWith("[")) {
      return type.startsWith("[")
          ? actual.startsWith("[") && isFlat(actual) == isFlat(type)
          : Set.of(OBJECT, "java/lang/Cloneable", "java/io/Serializable").contains(type);
    }
    return is(thing, type)
        || ((thing.form() == Form.DECLARED || thing.form() == Form.VALUE)
            && classes.find(type) == null
            && classes.ancestors(type).contains(actual));
  }

  private boolean isFlat(String type) {
    return flat.computeIfAbsent(
        type,
        unused ->
            type.startsWith("[")
                ? type.length() == 2
                : classes.find(type) != null
                    && classes.ancestors(type).stream().allMatch(this::addsNoCell));
  }

  private boolean addsNoCell(String ancestor) {
    ClassNode own = classes.find(ancestor);
    if (own == null) {
      Class<?> platform = classes.platformClass(ancestor);
      return platform != null
          && (platform.isInterface() || platform.getTypeParameters().length == 0);
    }
    return own.fields.stream()
        .allMatch(field -> (field.access & Opcodes.ACC_STATIC) != 0 || field.desc.length() == 1);
  }
}
