package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.lang.invoke.MethodType;
import org.objectweb.asm.Opcodes;

/** The instructions that write, read and hash a primitive. */
final class Primitives {
  private Primitives() {}

  /** Returns the primitive type of a shape that is one, or is a box of one. */
  static Class<?> of(Shape shape) {
    return MethodType.methodType(shape.type).unwrap().returnType();
  }

  /** Takes a writer and a value. */
  static void write(MethodBody code, Kind kind) {
    code.call(
        ByteWriter.class,
        switch (kind) {
          case BOOLEAN -> "writeBoolean";
          case BYTE -> "writeByte";
          case CHAR -> "writeUnsigned";
          case LONG -> "writeLong";
          case FLOAT -> "writeFloat";
          case DOUBLE -> "writeDouble";
          default -> "writeInt";
        });
  }

  /** Takes a reader. */
  static void read(MethodBody code, Kind kind) {
    String word = kind.word;
    code.call(ByteReader.class, "read" + Character.toUpperCase(word.charAt(0)) + word.substring(1));
    if (kind == Kind.BYTE) {
      code.visitInsn(Opcodes.I2B);
    }
  }

  /** Takes a value. */
  static void hash(MethodBody code, Kind kind) {
    if (kind == Kind.FLOAT) {
      code.call(Float.class, "floatToIntBits");
    } else if (kind == Kind.DOUBLE) {
      code.call(Double.class, "doubleToLongBits");
    }
    if (kind == Kind.DOUBLE || kind == Kind.LONG) {
      code.call(Values.class, "hash");
    }
  }
}
