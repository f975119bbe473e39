package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.Lists;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The tree form's methods for a record or a class: its fields, one after the other. */
final class StructMethods {
  private static final int INTO = 1;
  private static final Map<Class<?>, String> PUT =
      Map.of(
          int.class,
          "putInt",
          long.class,
          "putLong",
          float.class,
          "putFloat",
          double.class,
          "putDouble");

  private final TreeMethods tree;
  private final Model model;

  StructMethods(TreeMethods tree) {
    this.tree = tree;
    model = tree.model;
  }

  void body(MethodBody code, TreeMethods.Operation operation, Shape shape) {
    // One type in each cycle must count how deep it is.
    if (shape.reachable().contains(shape)) {
      code.loadArg(operation.depth);
      code.loadArg(operation.at);
      code.call(Values.class, "deeper");
      code.storeArg(operation.depth);
    }
    switch (operation) {
      case WRITE -> write(code, shape, checked(code, operation, shape));
      case HASH -> hash(code, shape, checked(code, operation, shape));
      case READ -> read(code, shape);
      case COPY -> {
        MethodBody.Holder value = checked(code, operation, shape);
        if (shape.kind == Kind.CLASS) {
          copyClass(code, shape, value);
        } else {
          copyRecord(code, shape, value);
        }
      }
    }
  }

  private MethodBody.Holder checked(MethodBody code, TreeMethods.Operation operation, Shape shape) {
    Label wrong = code.newLabel();
    Label right = code.newLabel();
    ifNot(code, operation.value, shape, wrong);
    code.goTo(right);
    code.mark(wrong);
    TreeMethods.refuse(code, operation);
    code.mark(right);
    if (model.shared.contains(shape)) {
      code.loadArg(operation.visited);
      code.loadArg(operation.value);
      code.call(Visited.class, "once");
    }
    code.loadArg(operation.value);
    return code.hold(shape.type);
  }

  /** Jumps unless an argument is an object of exactly this class. */
  private static void ifNot(MethodBody code, int argument, Shape shape, Label target) {
    code.loadArg(argument);
    code.ifNotInstance(shape.type, target);
    if (!Modifier.isFinal(shape.type.getModifiers())) {
      code.loadArg(argument);
      code.ifNotExactly(shape.type, target);
    }
  }

  /** Pushes the last arguments, and calls the method of a member's type. */
  private void descend(MethodBody code, TreeMethods.Operation operation, Shape.Member member) {
    if (operation == TreeMethods.Operation.READ || !model.state) {
      code.push(member.label());
    } else if (model.staysATree) {
      code.loadArg(operation.at);
      code.push(member.label());
      code.call(Values.class, "nameIfNamed");
    } else {
      // A state that does not fit is no error, so its fields need no names.
      code.pushNull();
    }
    code.loadArg(operation.depth);
    if (operation != TreeMethods.Operation.READ) {
      code.loadArg(operation.visited);
    }
    tree.call(code, operation, member.shape());
  }

  private void get(MethodBody code, Shape shape, MethodBody.Holder value, Shape.Member member) {
    code.get(value, member.field());
    if (shape.kind == Kind.CLASS && member.isFinal() && member.shape().type == List.class) {
      code.dup();
      code.call(Lists.class, "checkFinal");
    }
  }

  /** A browser's compiler calls a list directly only if no other class can reach its field. */
  private void set(MethodBody code, MethodBody.Holder into, Shape.Member member) {
    if (member.isFinal() && member.shape().type == List.class && model.staysATree) {
      code.call(Lists.class, "asArrayList");
    }
    code.set(into, member.field());
  }

  private void write(MethodBody code, Shape shape, MethodBody.Holder value) {
    List<Shape.Member> members = shape.members;
    for (int at = 0; at < members.size(); ) {
      List<Shape.Member> run =
          members.stream().skip(at).takeWhile(it -> PUT.containsKey(it.shape().type)).toList();
      code.loadArg(0);
      if (run.size() > 1) {
        writeRun(code, run, value);
        at += run.size();
        continue;
      }
      Shape.Member member = members.get(at++);
      get(code, shape, value, member);
      if (member.shape().type.isPrimitive()) {
        Primitives.write(code, member.shape().kind);
      } else {
        descend(code, TreeMethods.Operation.WRITE, member);
      }
    }
  }

  /** Takes the writer. The position stays on the stack, and so in a register. */
  private static void writeRun(MethodBody code, List<Shape.Member> run, MethodBody.Holder value) {
    code.loadArg(0);
    code.push(run.size());
    code.call(ByteWriter.class, "beginRun");
    for (Shape.Member member : run) {
      code.loadArg(0);
      code.swap();
      code.get(value, member.field());
      code.call(ByteWriter.class, Objects.requireNonNull(PUT.get(member.shape().type)));
    }
    code.call(ByteWriter.class, "truncate");
  }

  private void hash(MethodBody code, Shape shape, MethodBody.Holder value) {
    code.push(1);
    for (Shape.Member member : shape.members) {
      get(code, shape, value, member);
      if (member.shape().type.isPrimitive()) {
        Primitives.hash(code, member.shape().kind);
      } else {
        descend(code, TreeMethods.Operation.HASH, member);
      }
      code.call(Values.class, "mix");
    }
  }

  private void read(MethodBody code, Shape shape) {
    if (shape.singleton != null) {
      code.getStatic(shape.singleton);
    } else if (shape.kind == Kind.RECORD) {
      code.construct(Constructors.canonical(shape), at -> read(code, shape.members.get(at)));
    } else {
      code.allocate(shape.type);
      MethodBody.Holder into = code.hold(shape.type);
      for (Shape.Member member : shape.members) {
        code.load(into);
        read(code, member);
        set(code, into, member);
      }
      code.load(into);
    }
  }

  private void read(MethodBody code, Shape.Member member) {
    code.loadArg(0);
    if (member.shape().type.isPrimitive()) {
      Primitives.read(code, member.shape().kind);
    } else {
      descend(code, TreeMethods.Operation.READ, member);
    }
  }

  private void copyClass(MethodBody code, Shape shape, MethodBody.Holder value) {
    if (model.shared.contains(shape)) {
      code.loadArg(TreeMethods.Operation.COPY.visited);
      code.loadArg(INTO);
      code.call(Visited.class, "ifUnused");
      code.storeArg(INTO);
    }
    Label unfit = code.newLabel();
    Label ready = code.newLabel();
    ifNot(code, INTO, shape, unfit);
    code.goTo(ready);
    code.mark(unfit);
    code.allocate(shape.type);
    code.storeArg(INTO);
    code.mark(ready);
    code.loadArg(INTO);
    MethodBody.Holder into = code.hold(shape.type);
    int copy = code.newLocal(MethodBody.OBJECT);
    for (Shape.Member member : shape.members) {
      if (member.shape().isImmutable()) {
        code.load(into);
        code.get(value, member.field());
        code.set(into, member.field());
        continue;
      }
      get(code, shape, value, member);
      code.get(into, member.field());
      descend(code, TreeMethods.Operation.COPY, member);
      code.storeLocal(copy);
      // A store costs the collector more than this test does.
      Label same = code.newLabel();
      code.loadLocal(copy);
      code.get(into, member.field());
      code.ifCmp(MethodBody.OBJECT, GeneratorAdapter.EQ, same);
      code.load(into);
      code.loadLocal(copy);
      set(code, into, member);
      code.mark(same);
    }
    GraphMethods.dropTransients(code, shape, into, /* scratchToo= */ false);
    code.load(into);
  }

  /** Gives the record itself, or the old one, if it holds just what a new one would. */
  private void copyRecord(MethodBody code, Shape shape, MethodBody.Holder value) {
    Label fits = code.newLabel();
    Label unfit = code.newLabel();
    ifNot(code, INTO, shape, unfit);
    code.goTo(fits);
    code.mark(unfit);
    code.pushNull();
    code.storeArg(INTO);
    code.mark(fits);
    code.loadArg(INTO);
    MethodBody.Holder old = code.hold(shape.type);
    List<Integer> copies = new ArrayList<>();
    for (Shape.Member member : shape.members) {
      int copy = code.newLocal(MethodBody.erased(member.field().getType()));
      copies.add(copy);
      if (member.shape().isImmutable()) {
        code.get(value, member.field());
      } else {
        Label none = code.newLabel();
        code.pushNull();
        code.storeLocal(copy);
        code.loadArg(INTO);
        code.ifNull(none);
        code.get(old, member.field());
        code.storeLocal(copy);
        code.mark(none);
        code.get(value, member.field());
        code.loadLocal(copy);
        descend(code, TreeMethods.Operation.COPY, member);
      }
      code.storeLocal(copy);
    }
    for (MethodBody.Holder candidate : List.of(value, old)) {
      Label differs = code.newLabel();
      code.load(candidate);
      code.ifNull(differs);
      for (int at = 0; at < copies.size(); at++) {
        Field field = shape.members.get(at).field();
        code.loadLocal(copies.get(at));
        code.get(candidate, field);
        if (field.getType() == float.class || field.getType() == double.class) {
          code.call(field.getType() == float.class ? Float.class : Double.class, "compare");
          code.ifZCmp(GeneratorAdapter.NE, differs);
        } else {
          code.ifCmp(MethodBody.erased(field.getType()), GeneratorAdapter.NE, differs);
        }
      }
      code.load(candidate);
      code.returnValue();
      code.mark(differs);
    }
    code.construct(Constructors.canonical(shape), at -> code.loadLocal(copies.get(at)));
  }
}
