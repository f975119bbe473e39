package dev.tactus.processor;

import java.util.List;

/** An enum, written as its constant's position. */
final class EnumShape extends NamedShape {
  private final List<String> constants;

  EnumShape(String javaType, String name, List<String> constants) {
    super(javaType, name);
    this.constants = constants;
  }

  @Override
  String definition() {
    return ("enum " + name + " " + String.join(" ", constants)).trim();
  }

  @Override
  void constants(Source code) {
    code.line("");
    code.line("private static final #[] all# = #.values();", javaType, suffix, javaType);
  }

  @Override
  void writeBody(Source code) {
    code.line("out.writeUnsigned(value.ordinal());");
  }

  @Override
  void readBody(Source code) {
    code.line("return all#[in.readIndex(#)];", suffix, constants.size());
  }

  @Override
  void hashBody(Source code) {
    code.line("return value.ordinal();");
  }

  @Override
  void copyBody(Source code) {
    code.line("return value;");
  }
}
