package dev.tactus.engine.generator;

import dev.tactus.engine.Scratch;
import dev.tactus.engine.codec.internal.TreeOrGraph;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.graph.GraphNode;
import dev.tactus.engine.codec.internal.graph.GraphWriter;
import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Writes the methods that give the graph form's algorithms the fields of each class. */
final class GraphMethods {

  private final Model model;
  private final ClassOutput output;

  /** The classes and records, by their index. The arrays' indexes follow. */
  final List<Shape> structs;

  GraphMethods(Model model, ClassOutput output) {
    this.model = model;
    this.output = output;
    structs = model.named.stream().filter(Shape::isStruct).toList();
  }

  void write() {
    new CatalogMethods(model, output).write();
    output.override("allocate", this::allocate);
    forEach("assemble", shape -> true, this::assemble);
    forEach("references", shape -> shape.kind == Kind.RECORD, GraphMethods::references);
    if (!model.state) {
      return;
    }
    Predicate<Shape> isClass = shape -> shape.kind == Kind.CLASS;
    forEach("construct", isClass, this::construct);
    forEach("writeFields", shape -> true, GraphMethods::writeFields);
    new GraphCopyMethods(this).write(output);
    forEach(
        "dropTransients",
        isClass,
        (code, shape) -> {
          code.loadArg(0);
          dropTransients(code, shape, code.hold(shape.type), /* scratchToo= */ true);
        });

    if (!output.forBrowser || !model.staysATree) {
      output.override(
          "forms",
          code -> code.construct(TreeOrGraph.class.getConstructors()[0], at -> code.loadThis()));
    }

    Constructor<?> plain = Objects.requireNonNull(Constructors.plain(model.root.type));
    output.override("create", code -> code.construct(plain, at -> {}));
  }

  /** Overrides a method whose first parameter is an index, with a static one for each class. */
  void forEach(String method, Predicate<Shape> wanted, BiConsumer<MethodBody, Shape> body) {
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

  static String descriptor(String method) {
    return "("
        + MethodBody.descriptor(MethodBody.method(Generated.class, method))
            .substring("(I".length());
  }

  String name(String method, Shape shape) {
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
}
