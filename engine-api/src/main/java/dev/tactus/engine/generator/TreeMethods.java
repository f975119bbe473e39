package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Writes the tree form's four methods for each type: write, read, hash and copy. */
final class TreeMethods {
  /** One of the four, with the positions of its parameters. */
  enum Operation {
    WRITE("write", 1, 2),
    READ("read", -1, 1),
    HASH("hash", 0, 1),
    COPY("copy", 0, 2);

    final String word;
    final String descriptor;
    final int value;
    final int at;
    final int depth;
    final int visited;

    Operation(String word, int value, int at) {
      this.word = word;
      this.value = value;
      this.at = at;
      depth = at + 1;
      visited = at + 2;
      descriptor = MethodBody.descriptor(MethodBody.method(Generated.class, word + "Tree"));
    }
  }

  final Model model;
  final ClassOutput output;

  TreeMethods(Model model, ClassOutput output) {
    this.model = model;
    this.output = output;
  }

  void write() {
    output.override("hasTreeForm", code -> code.push(true));
    output.override("looksForSharing", code -> code.push(!model.shared.isEmpty()));
    var templates = new TemplateFiller(this);
    var structs = new StructMethods(this);
    for (Operation operation : Operation.values()) {
      output.override(
          operation.word + "Tree",
          code -> {
            code.loadArgs();
            call(code, operation, model.root);
          });
      for (Shape shape : model.tree) {
        String name = name(operation, shape);
        if (shape.type.isPrimitive()) {
          continue;
        }
        if (operation == Operation.COPY && shape.isImmutable()) {
          output.addStatic(name, operation.descriptor, code -> code.loadArg(0));
        } else if (shape.isPrimitive()) {
          output.addStatic(name, operation.descriptor, code -> box(code, operation, shape));
        } else if (shape.isStruct()) {
          output.addStatic(
              name, operation.descriptor, code -> structs.body(code, operation, shape));
        } else if (shape.kind == Kind.SEALED) {
          output.addWhole(name, operation.descriptor, code -> sealed(code, operation, shape));
        } else {
          output.addWhole(
              name, operation.descriptor, code -> templates.fill(code, operation, shape));
        }
      }
    }
    templates.addConstants();
  }

  private String name(Operation operation, Shape shape) {
    return operation.word + model.tree.indexOf(shape) + shape.name.replace('.', '_');
  }

  void call(MethodBody code, Operation operation, Shape shape) {
    code.callOwn(name(operation, shape), operation.descriptor);
  }

  private static void box(MethodBody code, Operation operation, Shape shape) {
    Class<?> primitive = Primitives.of(shape);
    if (operation != Operation.HASH) {
      code.loadArg(0);
    }
    if (operation == Operation.READ) {
      Primitives.read(code, shape.kind);
      code.valueOf(MethodBody.type(primitive));
      return;
    }
    code.loadArg(operation.value);
    code.loadArg(operation.at);
    code.call(Values.class, "present");
    code.unboxExactly(primitive);
    if (operation == Operation.WRITE) {
      Primitives.write(code, shape.kind);
    } else {
      Primitives.hash(code, shape.kind);
    }
  }

  /** The variant's position, and then the variant. */
  private void sealed(MethodBody code, Operation operation, Shape shape) {
    int position = code.newLocal(MethodBody.type(int.class));
    if (operation == Operation.READ) {
      code.loadArg(0);
      code.push(shape.parts.size());
      code.call(ByteReader.class, "readIndex");
      code.storeLocal(position);
    }
    for (int at = 0; at < shape.parts.size(); at++) {
      Shape variant = shape.parts.get(at);
      Label next = code.newLabel();
      if (operation == Operation.READ) {
        code.loadLocal(position);
        code.push(at);
        code.ifICmp(GeneratorAdapter.NE, next);
      } else {
        code.loadArg(operation.value);
        code.ifNotInstance(variant.type, next);
      }
      if (operation == Operation.WRITE) {
        code.loadArg(0);
        code.push(at);
        code.call(ByteWriter.class, "writeUnsigned");
      } else if (operation == Operation.HASH) {
        code.push(at + 1);
      }
      code.loadArgs();
      call(code, operation, variant);
      if (operation == Operation.HASH) {
        code.call(Values.class, "mix");
      }
      code.returnValue();
      code.mark(next);
    }
    refuse(code, operation);
  }

  /** Throws at a value that is null, or of a class that its type does not cover. */
  static void refuse(MethodBody code, Operation operation) {
    if (operation == Operation.READ) {
      code.pushNull();
    } else {
      code.loadArg(operation.value);
    }
    code.loadArg(operation.at);
    code.call(Values.class, "misfit");
    code.throwException();
  }
}
