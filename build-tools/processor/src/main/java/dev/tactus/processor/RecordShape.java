package dev.tactus.processor;

import java.util.stream.Collectors;

/** A record. One with nothing mutable in it is shared by the copies of a state. */
final class RecordShape extends StructShape {
  RecordShape(String javaType, String name) {
    super("record", javaType, name);
  }

  @Override
  void readBody(Source code) {
    code.line(
        "return new #(#);",
        javaType,
        fields.stream()
            .map(field -> field.shape().read("null", field.label()))
            .collect(Collectors.joining(", ")));
  }

  @Override
  void copyBody(Source code) {
    for (Field field : fields) {
      String old = "into == null ? null : " + field.of("into");
      String copy = field.shape().copy(field.of("value"), old, field.label());
      code.line("# # = #;", field.shape().javaType, local(field), copy);
    }
    code.block("if (" + holdsTheCopies("value") + ")", "return value");
    code.block("if (into != null && " + holdsTheCopies("into") + ")", "return into");
    code.line(
        "return new #(#);",
        javaType,
        fields.stream().map(RecordShape::local).collect(Collectors.joining(", ")));
  }

  private String holdsTheCopies(String owner) {
    return fields.stream()
        .map(field -> field.identical(local(field), field.of(owner)))
        .collect(Collectors.joining(" && "));
  }

  private static String local(Field field) {
    return field.name() + "Copy";
  }
}
