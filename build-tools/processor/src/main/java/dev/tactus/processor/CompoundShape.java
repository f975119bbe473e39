package dev.tactus.processor;

import java.util.function.Consumer;

/** A type with generated methods of its own, over the variables {@code value} and {@code into}. */
abstract class CompoundShape extends Shape {
  /** Ends the names of the methods. Unique within a codec. */
  String suffix = "";

  CompoundShape(String javaType) {
    super(javaType);
  }

  abstract void writeBody(Source code);

  abstract void readBody(Source code);

  abstract void hashBody(Source code);

  /** Copies {@code value}. Not asked of an immutable type. */
  abstract void copyBody(Source code);

  /** Adds the fields that the methods need. */
  void constants(Source code) {}

  /** Returns the line that defines this type in the schema, or "" for a built-in one. */
  String definition() {
    return "";
  }

  /** Returns whether the methods count how deep they are. One type in each cycle must. */
  boolean countsDepth() {
    return false;
  }

  /** Checks {@code value} before it is written, hashed or copied. */
  void check(Source code) {
    code.line("Values.present(value, at);");
  }

  final void methods(Source code) {
    constants(code);
    String value = javaType + " value";
    String into = javaType + " into";
    method(code, "void write", "ByteWriter out, " + value, true, this::writeBody);
    method(code, javaType + " read", "ByteReader in, " + into, false, this::readBody);
    method(code, "int hash", value, true, this::hashBody);
    if (!immutable()) {
      method(code, javaType + " copy", value + ", " + into, true, this::copyBody);
    }
  }

  private void method(
      Source code, String head, String parameters, boolean takesValue, Consumer<Source> body) {
    code.line("");
    code.line("private static ##(#, String at, int depth) {", head, suffix, parameters);
    if (countsDepth()) {
      code.line("depth = Values.deeper(depth, at);");
    }
    if (takesValue) {
      check(code);
    }
    body.accept(code);
    code.line("}");
  }

  private String call(String method, String arguments, String at) {
    return method + suffix + "(" + arguments + ", " + at + ", depth)";
  }

  @Override
  final String write(String value, String at) {
    return call("write", "out, " + value, at);
  }

  @Override
  final String read(String into, String at) {
    return call("read", "in, " + into, at);
  }

  @Override
  final String hash(String value, String at) {
    return call("hash", value, at);
  }

  @Override
  final String copyMutable(String from, String into, String at) {
    return call("copy", from + ", " + into, at);
  }

  /** Returns a {@code Copier} for {@code item}, whose lambda captures nothing. */
  static String copier(Shape item) {
    return item.immutable()
        ? "null"
        : "(from, old, field, level) -> "
            + item.copy("from", "old", "field").replace(", depth)", ", level)");
  }
}
