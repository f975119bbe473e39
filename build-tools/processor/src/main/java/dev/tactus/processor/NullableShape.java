package dev.tactus.processor;

import java.util.List;

/** A value that may be null: a flag, and then the value if there is one. */
final class NullableShape extends CompoundShape {
  private final Shape inner;

  NullableShape(Shape inner) {
    super(inner.javaType);
    this.inner = inner;
  }

  @Override
  String schemaName() {
    return "nullable<" + inner.schemaName() + ">";
  }

  @Override
  List<Shape> parts() {
    return List.of(inner);
  }

  @Override
  void check(Source code) {}

  @Override
  void writeBody(Source code) {
    code.line("out.writeBoolean(value != null);");
    code.block("if (value != null)", inner.write("value", "at"));
  }

  @Override
  void readBody(Source code) {
    code.block("if (!in.readBoolean())", "return null");
    code.line("return #;", inner.read("null", "at"));
  }

  @Override
  void hashBody(Source code) {
    code.line("return value == null ? 0x5BD1E995 : #;", inner.hash("value", "at"));
  }

  @Override
  void copyBody(Source code) {
    code.line("return value == null ? null : #;", inner.copy("value", "into", "at"));
  }
}
