package dev.tactus.engine.generator;

import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds the types of which one object may come to be in two places of a state, or be a constant.
 * The tree form's code looks up each object of those, which would slow it several times if it did
 * so for all.
 *
 * <p>A type is cleared if every store of it, into a field of the state or into a collection that
 * one holds, is of a new object that is stored nowhere else. Whatever cannot be followed counts as
 * sharing, which costs only time.
 */
final class Sharing {
  private static final Set<String> INSERTS =
      words("add addFirst addLast offer offerFirst offerLast push set put putIfAbsent setValue");
  private static final Set<String> GIVES_ITEM =
      words(
          "get getFirst getLast getValue next previous peek peekFirst peekLast element poll"
              + " pollFirst pollLast pop remove removeFirst removeLast");
  private static final Set<String> GIVES_VIEW =
      words("iterator descendingIterator listIterator values entrySet subList");
  private static final Set<String> SHOWS_NO_ITEM =
      words(
          "size isEmpty hasNext hasPrevious clear contains containsKey containsValue indexOf"
              + " lastIndexOf keySet getKey firstKey lastKey ensureCapacity removeAll retainAll"
              + " equals hashCode toString getClass");
  private static final Set<String> SHOWS_ITEMS =
      words("forEach stream sort removeIf toArray getOrDefault clone");

  /** Methods of collections that take another, and put nothing in that one. */
  private static final Set<String> COPIES_ARGUMENT =
      words("<init> addAll putAll removeAll retainAll containsAll copyOf equals");

  /** Other methods of the JDK and of Tactus that take a collection and put nothing new in it. */
  private static final Set<String> READS_ARGUMENT =
      words(
          "copyOf copyOfRange stream sort shuffle swap reverse rotate min max pick unmodifiableList"
              + " unmodifiableMap unmodifiableCollection equals valueOf");

  /** Methods of the JDK that return a new collection or array, or one that cannot change. */
  private static final Set<String> MAKES_NEW =
      words(
          "clone copyOf copyOfRange toArray toList of noneOf allOf complementOf range emptyList"
              + " emptySet emptyMap toCharArray getBytes split");

  private final Model model;
  private final CallIndex calls;
  private final Set<Field> fields = new HashSet<>();
  private final Set<Shape> shared = new HashSet<>();
  private final Set<Shape> spread = new HashSet<>();
  private final Map<AbstractInsnNode, Set<MethodFlow.Use>> stores = new HashMap<>();
  private final Map<List<Object>, Boolean> answers = new HashMap<>();

  private Sharing(Model model, Set<String> scope) {
    this.model = model;
    calls = new CallIndex(model.library, scope);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }

  static Set<Shape> find(Model model, RuleCode rules) {
    try {
      if (rules.hasRules || !GameState.class.isAssignableFrom(model.root.type)) {
        return follow(model, rules);
      }
    } catch (LinkageError | UncheckedIOException | IllegalArgumentException unreadable) {
      // Some class cannot be looked at, so nothing is known.
    }
    return model.tree.stream().filter(Shape::hasIdentity).collect(Collectors.toSet());
  }

  private static Set<Shape> follow(Model model, RuleCode rules) {
    Set<String> scope = new LinkedHashSet<>(model.library.ownClasses());
    scope.addAll(model.library.unpackedClasses());
    scope.addAll(rules.classes);
    scope.removeIf(name -> name.startsWith("dev/tactus/engine/"));
    var sharing = new Sharing(model, scope);
    List<Shape> structs = model.tree.stream().filter(Shape::isStruct).toList();
    structs.forEach(it -> it.members.forEach(member -> sharing.fields.add(member.field())));
    for (Shape struct : structs) {
      for (Shape.Member member : struct.members) {
        if (!member.shape().isValue()
            && !model.library.isPlatform(ClassLibrary.nameOf(member.field().getDeclaringClass()))) {
          sharing.check(struct, member);
        }
      }
    }
    return sharing.shared;
  }

  private void check(Shape struct, Shape.Member member) {
    Field field = member.field();
    Shape shape = member.shape().present();
    if (Cloneable.class.isAssignableFrom(struct.type)) {
      share(shape);
    }
    for (CallIndex.Site site :
        calls.sites(field.getName(), it -> accesses(it, field.getName(), field::equals))) {
      if (site.instruction().getOpcode() == Opcodes.PUTFIELD) {
        store(site.flow(), new MethodFlow.Use(site.instruction(), 1), shape);
      } else {
        watch(site.flow(), site.instruction(), shape, false);
      }
    }
  }

  private boolean accesses(AbstractInsnNode it, @Nullable String name, Predicate<Field> wanted) {
    return it instanceof FieldInsnNode access
        && (name == null || access.name.equals(name))
        && wanted.test(Types.inherited(model.library.load(access.owner), access.name));
  }

  /** Notes that an object of {@code shape} may be in two places, with all that it holds itself. */
  private void share(Shape place) {
    Shape shape = place.present();
    if (spread.add(shape)) {
      model.tree.stream()
          .filter(other -> other.hasIdentity() && overlaps(shape, other))
          .forEach(shared::add);
      if (shape.kind != Kind.CLASS) {
        shape.children().forEach(this::share);
      }
    }
  }

  /** Returns whether one object can be of both types. */
  private static boolean overlaps(Shape one, Shape other) {
    if (one.isCollection() && one.kind == other.kind) {
      return IntStream.range(0, one.parts.size())
          .allMatch(at -> overlaps(one.parts.get(at).present(), other.parts.get(at).present()));
    }
    return one.type.isAssignableFrom(other.type)
        || other.type.isAssignableFrom(one.type)
        || (one.kind == Kind.SEALED && other.kind == Kind.SEALED);
  }

  private void store(MethodFlow flow, MethodFlow.Use use, Shape shape) {
    if (!shape.isValue() && !isNew(flow, use, shape.present())) {
      share(shape);
    }
  }

  /** Returns whether {@code use} takes null, or a new object that no other store takes. */
  private boolean isNew(MethodFlow flow, MethodFlow.Use use, Shape shape) {
    List<Object> question = List.of(use, shape);
    Boolean known = answers.putIfAbsent(question, true);
    if (known != null) {
      return known;
    }
    boolean isNew =
        flow.sources(use).stream()
            .allMatch(
                source ->
                    source.getOpcode() == Opcodes.ACONST_NULL
                        || (!source.equals(MethodFlow.EARLIER)
                            && isOnlyStore(flow, source, use)
                            && makesNew(flow, source, shape)));
    answers.put(question, isNew);
    if (isNew) {
      flow.sources(use).forEach(source -> watch(flow, source, shape, false));
    }
    return isNew;
  }

  private boolean isOnlyStore(MethodFlow flow, AbstractInsnNode source, MethodFlow.Use use) {
    Set<MethodFlow.Use> all = stores.computeIfAbsent(source, unused -> new HashSet<>());
    all.add(use);
    return all.stream()
        .noneMatch(
            other ->
                (!other.equals(use) && other.instruction().equals(use.instruction()))
                    || flow.leadsTo(other.instruction(), use.instruction(), source)
                    || flow.leadsTo(use.instruction(), other.instruction(), source));
  }

  private boolean makesNew(MethodFlow flow, AbstractInsnNode source, Shape shape) {
    int parameter = flow.parameters.indexOf(source);
    if (parameter >= 0) {
      boolean isReceiver = parameter == 0 && (flow.method.access & Opcodes.ACC_STATIC) == 0;
      List<CallIndex.Site> callers = isReceiver ? null : calls.callers(flow);
      return callers != null
          && callers.stream()
              .allMatch(
                  it -> isNew(it.flow(), new MethodFlow.Use(it.instruction(), parameter), shape));
    }
    if (source instanceof MethodInsnNode call) {
      if (call.owner.startsWith("java/") || call.owner.startsWith("[")) {
        boolean empty = call.getOpcode() == Opcodes.INVOKESTATIC && call.desc.startsWith("()");
        return MAKES_NEW.contains(call.name)
            && shape.isCollection()
            && (empty || shape.item().isValue())
            // This one may return the array that it is given.
            && !call.desc.equals("([Ljava/lang/Object;)[Ljava/lang/Object;");
      }
      List<MethodFlow> targets = calls.targets(call.owner, call.name, call.desc);
      return targets != null && targets.stream().allMatch(target -> returnsNew(target, shape));
    }
    return List.of(Opcodes.NEW, Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY)
        .contains(source.getOpcode());
  }

  private boolean returnsNew(MethodFlow flow, Shape shape) {
    return Stream.of(flow.method.instructions.toArray())
        .filter(instruction -> instruction.getOpcode() == Opcodes.ARETURN)
        .allMatch(exit -> isNew(flow, new MethodFlow.Use(exit, 0), shape));
  }

  private static boolean holdsObjects(Shape shape) {
    return shape.isCollection() && !shape.item().isValue();
  }

  /** Follows a collection of the state, or a view of one, to all that is put in it. */
  private void watch(MethodFlow flow, AbstractInsnNode source, Shape shape, boolean entries) {
    if (holdsObjects(shape) && answers.putIfAbsent(List.of(source, shape, entries), true) == null) {
      for (MethodFlow.Use use : flow.uses(source)) {
        boolean isItsStore = stores.getOrDefault(source, Set.of()).contains(use);
        if (!follows(flow, use, shape, entries) && !isItsStore) {
          share(shape.item());
        }
      }
    }
  }

  private boolean follows(MethodFlow flow, MethodFlow.Use use, Shape shape, boolean entries) {
    AbstractInsnNode instruction = use.instruction();
    switch (instruction.getOpcode()) {
      case Opcodes.ARRAYLENGTH,
          Opcodes.IFNULL,
          Opcodes.IFNONNULL,
          Opcodes.IF_ACMPEQ,
          Opcodes.IF_ACMPNE,
          Opcodes.INSTANCEOF -> {}
      case Opcodes.AALOAD -> watch(flow, instruction, shape.item().present(), false);
      case Opcodes.AASTORE -> {
        if (use.operand() != 0) {
          return false;
        }
        store(flow, new MethodFlow.Use(instruction, 2), shape.item());
      }
      case Opcodes.PUTFIELD -> {
        return accesses(instruction, null, fields::contains);
      }
      case Opcodes.ARETURN -> {
        List<CallIndex.Site> callers = calls.callers(flow);
        if (callers == null) {
          return false;
        }
        callers.forEach(site -> watch(site.flow(), site.instruction(), shape, entries));
      }
      default -> {
        if (instruction instanceof InvokeDynamicInsnNode site) {
          Handle body = lambda(site);
          return body == null
              ? site.name.equals("makeConcatWithConstants")
              : body.getTag() != Opcodes.H_NEWINVOKESPECIAL
                  && passes(body.getOwner(), body.getName(), body.getDesc(), use, shape, entries);
        }
        return instruction instanceof MethodInsnNode call
            && (model.library.isPlatform(call.owner)
                ? followsPlatform(flow, call, use, shape, entries)
                : call.owner.equals("kotlin/jvm/internal/Intrinsics")
                    || passes(call.owner, call.name, call.desc, use, shape, entries));
      }
    }
    return true;
  }

  private static @Nullable Handle lambda(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        ? (Handle) site.bsmArgs[1]
        : null;
  }

  private boolean passes(
      String owner, String name, String desc, MethodFlow.Use use, Shape shape, boolean entries) {
    List<MethodFlow> targets = calls.targets(owner, name, desc);
    if (targets != null) {
      targets.forEach(it -> watch(it, it.parameters.get(use.operand()), shape, entries));
    }
    return targets != null;
  }

  private boolean followsPlatform(
      MethodFlow flow, MethodInsnNode call, MethodFlow.Use use, Shape shape, boolean entries) {
    Shape item = shape.item().present();
    // Where items are collections too, each way to get at one must be followed.
    boolean mayShowItems =
        !holdsObjects(item) && (!entries || calls.mentioning("setValue").isEmpty());
    if (use.operand() > 0 || call.getOpcode() == Opcodes.INVOKESTATIC) {
      boolean ofCollection =
          call.owner.matches("java/util/\\w*(Collection|List|Deque|Queue|Set|Map)");
      return mayShowItems && (ofCollection ? COPIES_ARGUMENT : READS_ARGUMENT).contains(call.name);
    }
    var last = new MethodFlow.Use(call, flow.operandCount(call) - 1);
    if (call.name.equals("<init>")) {
      return call.desc.matches("\\([IF]*(Ljava/lang/Class;)?\\)V");
    } else if (INSERTS.contains(call.name)) {
      store(flow, last, item);
    } else if (call.name.equals("computeIfAbsent")) {
      if (!flow.sources(last).stream().allMatch(maker -> suppliesNew(maker, item))) {
        return false;
      }
    } else if (GIVES_VIEW.contains(call.name) || (entries && call.name.equals("next"))) {
      watch(flow, call, shape, entries || call.name.equals("entrySet"));
      return true;
    } else if (!GIVES_ITEM.contains(call.name)) {
      return SHOWS_NO_ITEM.contains(call.name) || (mayShowItems && SHOWS_ITEMS.contains(call.name));
    }
    watch(flow, call, item, false);
    return true;
  }

  private boolean suppliesNew(AbstractInsnNode source, Shape item) {
    Handle body = source instanceof InvokeDynamicInsnNode site ? lambda(site) : null;
    if (body == null || holdsObjects(item)) {
      return body != null && makesEmpty(body);
    }
    List<MethodFlow> targets = calls.targets(body.getOwner(), body.getName(), body.getDesc());
    return body.getTag() == Opcodes.H_NEWINVOKESPECIAL
        || (targets != null && targets.stream().allMatch(target -> returnsNew(target, item)));
  }

  /** Returns whether a lambda's body is only {@code new ArrayList<>()} or the like. */
  private boolean makesEmpty(Handle body) {
    List<MethodFlow> targets = calls.targets(body.getOwner(), body.getName(), body.getDesc());
    return targets != null
        && Stream.of(targets.get(0).method.instructions.toArray())
            .map(AbstractInsnNode::getOpcode)
            .filter(opcode -> opcode >= 0)
            .toList()
            .equals(List.of(Opcodes.NEW, Opcodes.DUP, Opcodes.INVOKESPECIAL, Opcodes.ARETURN));
  }
}
