package dev.tactus.processor;

import java.util.List;

/** An array: its length, and then its items. */
final class ArrayShape extends CompoundShape {
  private final Shape item;

  ArrayShape(Shape item) {
    super(item.javaType + "[]");
    this.item = item;
  }

  @Override
  String schemaName() {
    return "array<" + item.schemaName() + ">";
  }

  @Override
  List<Shape> parts() {
    return List.of(item);
  }

  @Override
  boolean changesInPlace() {
    return true;
  }

  private boolean inBulk() {
    return List.of("byte", "int", "float", "double").contains(item.javaType);
  }

  @Override
  void writeBody(Source code) {
    code.block("if (value.length > 0)", "out.noteMutable(value, at)");
    code.line("out.writeUnsigned(value.length);");
    if (inBulk()) {
      code.line("out.writeAll(value);");
    } else {
      code.block("for (var item : value)", item.write("item", "at"));
    }
  }

  @Override
  void readBody(Source code) {
    resize(code, "in.readLength()");
    if (inBulk()) {
      code.line("in.readAll(into);");
    } else {
      code.block("for (int i = 0; i < length; i++)", "into[i] = " + item.read("null", "at"));
    }
    code.line("return into;");
  }

  @Override
  void hashBody(Source code) {
    code.line("int hash = value.length;");
    code.block(
        "for (var item : value)", "hash = Values.mix(hash, " + item.hash("item", "at") + ")");
    code.line("return hash;");
  }

  @Override
  void copyBody(Source code) {
    resize(code, "value.length");
    if (item.immutable()) {
      code.line("System.arraycopy(value, 0, into, 0, length);");
    } else {
      code.line("for (int i = 0; i < length; i++) {");
      code.line("var copy = #;", item.copy("value[i]", "into[i]", "at"));
      code.block("if (copy != into[i])", "into[i] = copy");
      code.line("}");
    }
    code.line("return into;");
  }

  private void resize(Source code, String length) {
    String erased = javaType.replaceAll("<.*>", "");
    code.line("int length = #;", length);
    code.block(
        "if (into == null || into.length != length)",
        "into = new " + erased.replaceFirst("\\[]", "[length]"));
  }
}
