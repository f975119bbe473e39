package dev.tactus.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A record or a class: its fields, one after the other. */
abstract class StructShape extends NamedShape {
  /**
   * A field or a component.
   *
   * @param access the expression that gets it, with {@code #} for its owner
   * @param label a string literal that names it in errors
   */
  record Field(String name, Shape shape, String access, String label, boolean isFinal) {
    String of(String owner) {
      return access.replace("#", owner);
    }

    /** Returns the test for two values that they are one object, or the same bits. */
    String identical(String left, String right) {
      return switch (shape.javaType) {
        case "float" -> "Float.compare(" + left + ", " + right + ") == 0";
        case "double" -> "Double.compare(" + left + ", " + right + ") == 0";
        default -> left + " == " + right;
      };
    }

    String equal(String left, String right) {
      return shape instanceof ScalarShape scalar && scalar.primitive()
          ? identical(left, right)
          : "java.util.Objects.equals(" + left + ", " + right + ")";
    }
  }

  final List<Field> fields = new ArrayList<>();
  private final String keyword;

  StructShape(String keyword, String javaType, String name) {
    super(javaType, name);
    this.keyword = keyword;
  }

  @Override
  final String definition() {
    return fields.stream()
        .map(field -> " " + field.name() + ":" + field.shape().schemaName())
        .collect(Collectors.joining("", keyword + " " + name, ""));
  }

  @Override
  final List<Shape> parts() {
    return fields.stream().map(Field::shape).toList();
  }

  @Override
  final boolean countsDepth() {
    return reachable().contains(this);
  }

  @Override
  final boolean empty() {
    return !countsDepth() && parts().stream().allMatch(Shape::empty);
  }

  @Override
  void writeBody(Source code) {
    for (int at = 0; at < fields.size(); ) {
      List<Field> run = fields.subList(at, Math.min(at + 4, fields.size()));
      if (run.stream().filter(field -> field.shape().javaType.equals("int")).count() == 4) {
        code.line(
            "out.writeInts(#);",
            run.stream().map(field -> field.of("value")).collect(Collectors.joining(", ")));
        at += 4;
      } else {
        Field field = fields.get(at++);
        code.line("#;", field.shape().write(field.of("value"), field.label()));
      }
    }
  }

  @Override
  final void hashBody(Source code) {
    code.line("int hash = 1;");
    for (Field field : fields) {
      code.line(
          "hash = Values.mix(hash, #);", field.shape().hash(field.of("value"), field.label()));
    }
    code.line("return hash;");
  }
}
