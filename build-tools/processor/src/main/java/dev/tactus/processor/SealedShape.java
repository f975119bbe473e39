package dev.tactus.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/** A sealed type: the variant's position, and then the variant. */
final class SealedShape extends NamedShape {
  final List<Shape> variants = new ArrayList<>();

  SealedShape(String javaType, String name) {
    super(javaType, name);
  }

  @Override
  String definition() {
    return variants.stream()
        .map(Shape::schemaName)
        .collect(Collectors.joining(" ", "sealed " + name + " ", ""));
  }

  @Override
  List<Shape> parts() {
    return variants;
  }

  /** Gives {@code body} each variant, as the variable {@code variant}. It must return. */
  private void dispatch(Source code, ObjIntConsumer<Shape> body) {
    int last = variants.size() - 1;
    for (int at = 0; at < last; at++) {
      code.line("if (value instanceof #) {", variants.get(at).javaType);
      branch(code, at, body);
      code.line("}");
    }
    branch(code, last, body);
  }

  private void branch(Source code, int at, ObjIntConsumer<Shape> body) {
    code.line("var variant = (#) value;", variants.get(at).javaType);
    body.accept(variants.get(at), at);
  }

  @Override
  void writeBody(Source code) {
    dispatch(
        code,
        (variant, at) -> {
          code.line("out.writeUnsigned(#);", at);
          code.line("#;", variant.write("variant", "at"));
          code.line("return;");
        });
  }

  @Override
  void readBody(Source code) {
    code.line("switch (in.readIndex(#)) {", variants.size());
    for (int at = 0; at < variants.size(); at++) {
      String label = at == variants.size() - 1 ? "default" : "case " + at;
      code.line("#: return #;", label, variants.get(at).read("null", "at"));
    }
    code.line("}");
  }

  @Override
  void hashBody(Source code) {
    dispatch(
        code,
        (variant, at) ->
            code.line("return Values.mix(#, #);", at + 1, variant.hash("variant", "at")));
  }

  @Override
  void copyBody(Source code) {
    dispatch(
        code,
        (variant, at) -> {
          String old = "into instanceof " + variant.javaType + " old ? old : null";
          code.line("return #;", variant.copy("variant", old, "at"));
        });
  }
}
