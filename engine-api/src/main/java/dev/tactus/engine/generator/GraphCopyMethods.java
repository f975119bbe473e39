package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.graph.GraphCopier;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Writes the methods with which a {@link GraphCopier} copies each class and record. */
final class GraphCopyMethods {
  private static final String COPY =
      "(" + MethodBody.type(GraphCopier.class) + MethodBody.OBJECT + ")" + MethodBody.OBJECT;

  private final GraphMethods graph;

  GraphCopyMethods(GraphMethods graph) {
    this.graph = graph;
  }

  void write(ClassOutput output) {
    Predicate<Shape> isClass = shape -> shape.kind == Kind.CLASS;
    graph.forEach("copy", shape -> true, this::copy);
    graph.forEach("copyFields", isClass, this::copyFields);
    if (graph.structs.stream().anyMatch(shape -> shape.mark != null)) {
      output.override("hasMarks", code -> code.push(true));
      graph.forEach("markAsConstant", isClass, GraphCopyMethods::markAsConstant);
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
      code.callOwn(graph.name("copy", likely), COPY);
    } else if (likelyItem != null) {
      code.push(graph.structs.indexOf(likelyItem));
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
    code.storeLocal(into);
    code.loadArg(1);
    code.ifNull(done);
    code.loadArg(1);
    code.ifNotExactly(shape.type, other);
    findOrAllocate(code, shape, into, done);
    boolean isLeaf = referring(shape).isEmpty();
    if (!isLeaf) {
      code.loadArg(0);
      code.push(graph.structs.indexOf(shape));
      code.loadArg(1);
      code.loadLocal(into);
      code.call(GraphCopier.class, "enter");
      code.ifZCmp(GeneratorAdapter.EQ, done);
    }
    code.loadArgs();
    code.loadLocal(into);
    code.callOwn(graph.name("copyFields", shape), GraphMethods.descriptor("copyFields"));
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
      GraphMethods.dropTransients(code, shape, into, /* scratchToo= */ false);
    }
  }

  private static List<Shape.Member> referring(Shape shape) {
    return shape.members.stream().filter(it -> !it.shape().isImmutable()).toList();
  }
}
