package dev.tactus.engine.generator;

import dev.tactus.engine.Scratch;
import dev.tactus.engine.codec.internal.TreeOrGraph;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.graph.Constants;
import dev.tactus.engine.codec.internal.graph.Containers;
import dev.tactus.engine.codec.internal.graph.GraphCopier;
import dev.tactus.engine.codec.internal.graph.GraphNode;
import dev.tactus.engine.codec.internal.graph.GraphWriter;
import dev.tactus.engine.codec.internal.graph.TypeCatalog;
import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Writes the methods that give the graph form's algorithms the fields of each class. */
final class GraphMethods {
  private static final String COPY =
      "(" + MethodBody.type(GraphCopier.class) + MethodBody.OBJECT + ")" + MethodBody.OBJECT;

  private final Model model;
  private final ClassOutput output;

  /** The classes and records, by their index. The arrays' indexes follow. */
  private final List<Shape> structs;

  GraphMethods(Model model, ClassOutput output) {
    this.model = model;
    this.output = output;
    structs = model.named.stream().filter(Shape::isStruct).toList();
  }

  void write() {
    output.override("describe", this::describe);
    output.override("allocate", this::allocate);
    forEach("assemble", shape -> true, this::assemble);
    forEach("references", shape -> shape.kind == Kind.RECORD, GraphMethods::references);
    if (!model.state) {
      return;
    }
    Predicate<Shape> isClass = shape -> shape.kind == Kind.CLASS;
    forEach("construct", isClass, this::construct);
    forEach("writeFields", shape -> true, GraphMethods::writeFields);
    forEach("copy", shape -> true, this::copy);
    forEach("copyFields", isClass, this::copyFields);
    forEach(
        "dropTransients",
        isClass,
        (code, shape) -> {
          code.loadArg(0);
          dropTransients(code, shape, code.hold(shape.type), /* scratchToo= */ true);
        });
    if (structs.stream().anyMatch(shape -> shape.mark != null)) {
      output.override("hasMarks", code -> code.push(true));
      forEach("markAsConstant", isClass, GraphMethods::markAsConstant);
    }
    if (!output.forBrowser || !model.staysATree) {
      output.override(
          "forms",
          code -> code.construct(TreeOrGraph.class.getConstructors()[0], at -> code.loadThis()));
    }
    output.override("addConstants", this::addConstants);
    output.override("addParts", this::addParts);
    Constructor<?> plain = Objects.requireNonNull(Constructors.plain(model.root.type));
    output.override("create", code -> code.construct(plain, at -> {}));
  }

  /** Overrides a method whose first parameter is an index, with a static one for each class. */
  private void forEach(String method, Predicate<Shape> wanted, BiConsumer<MethodBody, Shape> body) {
    String descriptor = descriptor(method);
    int[] indexes =
        IntStream.range(0, structs.size()).filter(at -> wanted.test(structs.get(at))).toArray();
    for (int index : indexes) {
      Shape shape = structs.get(index);
      output.addStatic(name(method, shape), descriptor, code -> body.accept(code, shape));
    }
    if (indexes.length > 0) {
      output.override(
          method,
          code ->
              choose(
                  code,
                  indexes,
                  index -> {
                    code.loadArgs(1, code.getArgumentTypes().length - 1);
                    code.callOwn(name(method, structs.get(index)), descriptor);
                  }));
    }
  }

  private static String descriptor(String method) {
    return "("
        + MethodBody.descriptor(MethodBody.method(Generated.class, method))
            .substring("(I".length());
  }

  private String name(String method, Shape shape) {
    return method + structs.indexOf(shape) + "_" + shape.name.replace('.', '_');
  }

  /** Switches on the first argument. Each case leaves its result on the stack. */
  private static void choose(MethodBody code, int[] indexes, IntConsumer body) {
    Label[] cases = Stream.generate(Label::new).limit(indexes.length).toArray(Label[]::new);
    code.loadArg(0);
    code.visitLookupSwitchInsn(cases[cases.length - 1], indexes, cases);
    for (int at = 0; at < cases.length; at++) {
      code.mark(cases[at]);
      body.accept(indexes[at]);
      if (at < cases.length - 1) {
        code.returnValue();
      }
    }
  }

  private void describe(MethodBody code) {
    for (Shape shape : model.named) {
      if (!shape.isStruct() && shape.kind != Kind.ENUM) {
        continue;
      }
      code.loadArg(0);
      code.push(shape.name);
      code.pushClass(shape.type);
      if (shape.kind == Kind.ENUM) {
        code.pushConstants(shape.type);
        code.call(TypeCatalog.class, "addEnum");
      } else if (shape.kind == Kind.RECORD) {
        code.push(shape.isImmutable());
        code.push(model.state && Constructors.doesWork(model.library, shape));
        code.call(TypeCatalog.class, "addRecord");
      } else {
        code.push(shape.isImmutable());
        code.push(shape.constructor == null ? 0 : shape.constructor.getParameterCount());
        code.pushText(String.join(" ", initialised(shape)));
        code.call(TypeCatalog.class, "addClass");
      }
    }
    for (Class<?> array : model.arrays) {
      code.loadArg(0);
      code.push(model.nameInSnapshots(array));
      code.pushClass(array);
      code.call(TypeCatalog.class, "addArray");
    }
    Stream.of(Containers.class.getDeclaredMethods())
        .filter(method -> method.isAnnotationPresent(Containers.Adds.class))
        .filter(method -> mayHold(method.getAnnotation(Containers.Adds.class).value()))
        .map(Method::getName)
        .sorted()
        .forEach(
            name -> {
              code.loadArg(0);
              code.call(Containers.class, name);
            });
  }

  /** A browser gets only what the rules can make, since each class adds to its download. */
  private boolean mayHold(Class<?> container) {
    List<Class<?>> usual =
        List.of(
            ArrayList.class,
            AbstractList.class,
            ArrayDeque.class,
            LinkedHashMap.class,
            LinkedHashSet.class);
    return model.admits(container)
        && (!output.forBrowser
            || usual.contains(container)
            || model.uses(container)
            || (container == TreeMap.class && model.uses(EnumMap.class))
            || (container == TreeSet.class && model.uses(EnumSet.class)));
  }

  private List<String> initialised(Shape shape) {
    return shape.members.stream()
        .skip(shape.constructor == null ? 0 : shape.constructor.getParameterCount())
        .filter(
            member ->
                shape.constructor != null
                    || Constructors.initialiser(model.library, member.field()) != null)
        .map(Shape.Member::name)
        .toList();
  }

  private void allocate(MethodBody code) {
    int[] indexes =
        IntStream.range(0, structs.size() + model.arrays.size())
            .filter(at -> at >= structs.size() || structs.get(at).kind == Kind.CLASS)
            .toArray();
    if (indexes.length == 0) {
      code.pushNull();
      return;
    }
    choose(
        code,
        indexes,
        index -> {
          if (index < structs.size()) {
            code.allocate(structs.get(index).type);
          } else {
            code.loadArg(1);
            code.allocateArray(model.arrays.get(index - structs.size()));
          }
        });
  }

  /** Pushes one of the values in an argument, unboxed if its field is a primitive. */
  private static void pushValue(MethodBody code, int argument, Shape shape, int at) {
    code.loadArg(argument);
    code.push(at);
    code.arrayLoad(MethodBody.OBJECT);
    Class<?> type = shape.members.get(at).field().getType();
    if (type.isPrimitive()) {
      code.unboxExactly(type);
    }
  }

  private void construct(MethodBody code, Shape shape) {
    if (shape.constructor != null) {
      code.construct(shape.constructor, at -> pushValue(code, 0, shape, at));
      return;
    }
    code.allocate(shape.type);
    MethodBody.Holder blank = code.hold(shape.type);
    for (Shape.Member member : shape.members) {
      List<AbstractInsnNode> value = Constructors.initialiser(model.library, member.field());
      if (value != null && !value.isEmpty()) {
        code.load(blank);
        value.forEach(instruction -> instruction.accept(code));
        code.set(blank, member.field());
      }
    }
    code.load(blank);
  }

  private void assemble(MethodBody code, Shape shape) {
    if (shape.singleton != null) {
      code.getStatic(shape.singleton);
      return;
    }
    if (shape.kind == Kind.RECORD) {
      code.construct(Constructors.canonical(shape), at -> pushValue(code, 1, shape, at));
      return;
    }
    code.loadArg(0);
    MethodBody.Holder blank = code.hold(shape.type);
    for (int at = 0; at < shape.members.size(); at++) {
      Label missing = code.newLabel();
      code.loadArg(1);
      code.push(at);
      code.arrayLoad(MethodBody.OBJECT);
      code.getStatic(MethodBody.type(GraphNode.class), "MISSING", MethodBody.OBJECT);
      code.ifCmp(MethodBody.OBJECT, GeneratorAdapter.EQ, missing);
      code.load(blank);
      pushValue(code, 1, shape, at);
      Shape.Member member = shape.members.get(at);
      Class<?> declared = member.shape().type;
      // A method handle checks a class but not an interface, and neither knows a type argument.
      if (!declared.isPrimitive()
          && (declared.isInterface() || declared != member.field().getType())
          && !declared.isArray()) {
        code.pushClass(declared);
        code.call(Values.class, "cast");
      }
      code.set(blank, member.field());
      code.mark(missing);
    }
    code.load(blank);
  }

  private static List<Shape.Member> referring(Shape shape) {
    return shape.members.stream().filter(it -> !it.shape().isImmutable()).toList();
  }

  private static void references(MethodBody code, Shape shape) {
    code.loadArg(0);
    MethodBody.Holder record = code.hold(shape.type);
    List<Shape.Member> members =
        shape.members.stream().filter(it -> !it.shape().isValue()).toList();
    code.push(members.size());
    code.newArray(MethodBody.OBJECT);
    for (int at = 0; at < members.size(); at++) {
      code.dup();
      code.push(at);
      code.get(record, members.get(at).field());
      code.arrayStore(MethodBody.OBJECT);
    }
  }

  private static void writeFields(MethodBody code, Shape shape) {
    code.loadArg(1);
    MethodBody.Holder value = code.hold(shape.type);
    for (Shape.Member member : shape.members) {
      code.loadArg(0);
      if (!member.shape().isPrimitive()) {
        code.get(value, member.field());
        code.push(member.label());
        code.call(GraphWriter.class, "reference");
        continue;
      }
      code.call(GraphWriter.class, "out");
      code.get(value, member.field());
      if (!member.shape().type.isPrimitive()) {
        code.push(member.label());
        code.call(Values.class, "present");
        code.unboxExactly(Primitives.of(member.shape()));
      }
      Primitives.write(code, member.shape().kind);
    }
  }

  /** Pushes the copy of a field. The copier is the first argument. */
  private void pushCopy(MethodBody code, MethodBody.Holder from, Shape.Member member) {
    Shape held = member.shape().present();
    if (held.isImmutable()) {
      code.get(from, member.field());
      return;
    }
    code.loadArg(0);
    code.get(from, member.field());
    Shape likely = likelyClass(held);
    Shape likelyItem = held.kind == Kind.LIST ? likelyClass(held.item().present()) : null;
    if (likely != null) {
      code.callOwn(name("copy", likely), COPY);
    } else if (likelyItem != null) {
      code.push(structs.indexOf(likelyItem));
      code.call(GraphCopier.class, "copyList");
    } else {
      code.call(GraphCopier.class, "copy");
    }
  }

  /** Returns the class whose method to try first, which spares the search for a value's type. */
  private static @Nullable Shape likelyClass(Shape declared) {
    Shape only =
        declared.kind == Kind.OPEN && declared.parts.size() == 1 ? declared.item() : declared;
    return only.kind == Kind.CLASS && !only.isImmutable() ? only : null;
  }

  private void copy(MethodBody code, Shape shape) {
    if (shape.isImmutable()) {
      code.loadArg(1);
    } else if (shape.kind == Kind.RECORD) {
      copyRecord(code, shape);
    } else {
      copyObject(code, shape);
    }
  }

  private void copyRecord(MethodBody code, Shape shape) {
    code.loadArg(1);
    MethodBody.Holder from = code.hold(shape.type);
    code.construct(
        Constructors.canonical(shape), at -> pushCopy(code, from, shape.members.get(at)));
  }

  /** Takes any value that a field of this class may hold, and is quickest for the class itself. */
  private void copyObject(MethodBody code, Shape shape) {
    Label other = code.newLabel();
    Label done = code.newLabel();
    int into = code.newLocal(MethodBody.OBJECT);
    code.loadArg(1);
    code.ifNull(other);
    code.loadArg(1);
    code.ifNotExactly(shape.type, other);
    findOrAllocate(code, shape, into, done);
    boolean isLeaf = referring(shape).isEmpty();
    if (!isLeaf) {
      code.loadArg(0);
      code.push(structs.indexOf(shape));
      code.loadArg(1);
      code.loadLocal(into);
      code.call(GraphCopier.class, "enter");
      code.ifZCmp(GeneratorAdapter.EQ, done);
    }
    code.loadArgs();
    code.loadLocal(into);
    code.callOwn(name("copyFields", shape), descriptor("copyFields"));
    if (!isLeaf) {
      code.loadArg(0);
      code.call(GraphCopier.class, "leave");
    }
    code.mark(done);
    code.loadLocal(into);
    code.returnValue();
    code.mark(other);
    code.loadArgs();
    code.call(GraphCopier.class, "copy");
  }

  /** Puts the object's copy in a local, and jumps if that is not a new, blank one. */
  private static void findOrAllocate(MethodBody code, Shape shape, int into, Label found) {
    Field mark = shape.isRoot ? null : shape.mark;
    code.loadArg(1);
    MethodBody.Holder from = code.hold(shape.type);
    code.loadArgs();
    if (mark != null) {
      code.get(from, mark);
    }
    code.call(GraphCopier.class, mark == null ? "known" : "knownByMark");
    code.storeLocal(into);
    code.loadLocal(into);
    code.ifNonNull(found);
    code.allocate(shape.type);
    code.storeLocal(into);
    Label noted = code.newLabel();
    if (mark != null) {
      Label unmarked = code.newLabel();
      code.loadArg(0);
      code.get(from, mark);
      code.call(GraphCopier.class, "usesMark");
      code.ifZCmp(GeneratorAdapter.EQ, unmarked);
      code.load(from);
      code.loadArgs();
      code.loadLocal(into);
      code.call(GraphCopier.class, "mark");
      code.set(from, mark);
      code.goTo(noted);
      code.mark(unmarked);
    }
    code.loadArg(0);
    code.loadLocal(into);
    code.call(GraphCopier.class, "made");
    code.mark(noted);
  }

  private static void markAsConstant(MethodBody code, Shape shape) {
    if (shape.mark != null) {
      code.loadArg(0);
      MethodBody.Holder constant = code.hold(shape.type);
      code.load(constant);
      code.push(-1);
      code.set(constant, shape.mark);
    }
  }

  private void copyFields(MethodBody code, Shape shape) {
    code.loadArg(1);
    MethodBody.Holder from = code.hold(shape.type);
    code.loadArg(2);
    MethodBody.Holder into = code.hold(shape.type);
    // Values first: in a cycle, a record's constructor may see this object before it is whole.
    List<Shape.Member> members = new ArrayList<>(shape.members);
    members.sort(Comparator.comparing(member -> !member.shape().isImmutable()));
    for (Shape.Member member : members) {
      code.load(into);
      pushCopy(code, from, member);
      code.set(into, member.field());
    }
    if (shape.isRoot) {
      dropTransients(code, shape, into, /* scratchToo= */ false);
    }
  }

  static void dropTransients(
      MethodBody code, Shape shape, MethodBody.Holder object, boolean scratchToo) {
    for (Field field : shape.transients) {
      if (scratchToo || !field.isAnnotationPresent(Scratch.class)) {
        code.load(object);
        code.pushZero(field.getType());
        code.set(object, field);
      }
    }
  }

  private void addConstants(MethodBody code) {
    boolean sorts =
        Stream.of(TreeMap.class, TreeSet.class, PriorityQueue.class).anyMatch(this::mayHold);
    if (sorts) {
      code.loadArg(0);
      code.call(Constants.class, "addComparators");
    }
    model.constants.forEach(
        (name, field) -> {
          code.loadArg(0);
          code.push(name);
          code.getStatic(field);
          code.call(Constants.class, "add");
        });
    if (sorts || !model.constants.isEmpty()) {
      code.loadArg(0);
      code.call(Constants.class, "follow");
    }
  }

  private void addParts(MethodBody code) {
    for (Field field : model.constantParts) {
      Label other = code.newLabel();
      code.loadArg(1);
      code.ifNotInstance(field.getDeclaringClass(), other);
      code.loadArg(1);
      MethodBody.Holder constant = code.hold(field.getDeclaringClass());
      code.loadArg(0);
      code.push("." + field.getName());
      code.get(constant, field);
      code.call(Constants.class, "add");
      code.mark(other);
    }
  }
}
