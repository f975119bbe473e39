package dev.tactus.processor;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A mutable class. The fields that its constructor takes come first. */
final class ClassShape extends StructShape {
  private final boolean extensible;

  /** How many of the first fields the constructor takes, or -1 if only Tactus can call it. */
  int parameterCount;

  ClassShape(String javaType, String name, boolean extensible) {
    super("class", javaType, name);
    this.extensible = extensible;
  }

  @Override
  boolean changesInPlace() {
    return true;
  }

  @Override
  void check(Source code) {
    super.check(code);
    if (extensible) {
      code.line("Values.exactly(#.class, value, at);", javaType);
    }
  }

  @Override
  void writeBody(Source code) {
    code.line("out.noteMutable(value, at);");
    for (Field field : fields) {
      // Refuses now what a read could not fill.
      if (field.isFinal() && field.shape() instanceof ListShape) {
        code.line("Lists.checkFillable(#, #);", field.of("value"), field.label());
      }
    }
    super.writeBody(code);
  }

  @Override
  void constants(Source code) {
    if (parameterCount < 0) {
      code.line("");
      code.line("private static final class Blank extends # {}", ReservedNames.HEADER_HOLDER);
    }
  }

  private List<Field> parameters() {
    return fields.subList(0, Math.max(0, parameterCount));
  }

  @Override
  void readBody(Source code) {
    for (Field field : parameters()) {
      String read = field.shape().read("null", field.label());
      code.line("# #Read = #;", field.shape().javaType, field.name(), read);
    }
    construct(code, field -> field.name() + "Read");
    for (Field field : fields.subList(parameters().size(), fields.size())) {
      String into = field.isFinal() ? field.of("into") : "null";
      store(code, field, field.shape().read(into, field.label()));
    }
    code.line("return into;");
  }

  @Override
  void copyBody(Source code) {
    construct(code, field -> field.of("value"));
    for (Field field : fields.subList(parameters().size(), fields.size())) {
      store(code, field, field.shape().copy(field.of("value"), field.of("into"), field.label()));
    }
    code.line("return into;");
  }

  /** Makes {@code into} an object whose constructor's fields have the given values. */
  private void construct(Source code, Function<Field, String> value) {
    if (parameterCount < 0) {
      return;
    }
    String unfit =
        parameters().stream()
            .filter(Field::isFinal)
            .map(field -> " || !(" + field.equal(field.of("into"), value.apply(field)) + ")")
            .collect(Collectors.joining());
    code.block("if (into == null" + unfit + ")", "into = " + creation(value));
    for (Field field : parameters()) {
      if (!field.isFinal()) {
        store(code, field, value.apply(field));
      }
    }
  }

  private String creation(Function<Field, String> argument) {
    return parameters().stream()
        .map(argument)
        .collect(Collectors.joining(", ", "new " + javaType + "(", ")"));
  }

  private static void store(Source code, Field field, String value) {
    if (field.isFinal()) {
      code.line("Values.kept(#, #, #);", value, field.of("into"), field.label());
    } else {
      code.line("# = #;", field.of("into"), value);
    }
  }

  /** Adds a {@code case} for each field that the constructor gives a value of its own accord. */
  void defaultCases(Source code) {
    String blank =
        parameterCount >= 0
            ? creation(field -> field.shape().read("null", field.label()))
            : javaType + ".of(new Blank())";
    for (Field field : fields.subList(parameters().size(), fields.size())) {
      String write = field.shape().write(field.of(blank), field.label());
      code.line("case \"#.#\" -> #;", name, field.name(), write);
    }
  }
}
