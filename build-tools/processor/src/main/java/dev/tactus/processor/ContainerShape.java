package dev.tactus.processor;

import java.util.List;
import java.util.stream.Collectors;

/** A collection or a map: its size with a flag for its kind, and then its contents. */
abstract class ContainerShape extends CompoundShape {
  /** The class or interface that the field declares, without package or type arguments. */
  final String declared;

  private final String keyword;
  private final List<Shape> parts;

  ContainerShape(String keyword, String declared, List<Shape> parts) {
    super(
        parts.stream()
            .map(part -> part.javaType)
            .collect(Collectors.joining(", ", "java.util." + declared + "<", ">")));
    this.keyword = keyword;
    this.declared = declared;
    this.parts = parts;
  }

  @Override
  final String schemaName() {
    return parts.stream()
        .map(Shape::schemaName)
        .collect(Collectors.joining(",", keyword + "<", ">"));
  }

  @Override
  final List<Shape> parts() {
    return parts;
  }

  @Override
  boolean changesInPlace() {
    return true;
  }

  /** Writes the contents: for each item, or each entry, its parts in order. */
  final void writeContents(Source code, String flag) {
    code.line("out.writeFlaggedLength(value.size(), #);", flag);
    openLoop(code);
    for (int at = 0; at < parts.size(); at++) {
      code.line("#;", parts.get(at).write(part(at), "at"));
    }
    code.line("}");
  }

  /** Returns what a hash starts from. */
  String hashSeed() {
    return "value.size()";
  }

  @Override
  final void hashBody(Source code) {
    code.line("int hash = #;", hashSeed());
    openLoop(code);
    for (int at = 0; at < parts.size(); at++) {
      code.line("hash = Values.mix(hash, #);", parts.get(at).hash(part(at), "at"));
    }
    code.line("}");
    code.line("return hash;");
  }

  /** Opens a loop over {@code value} with the variable {@code item}. */
  void openLoop(Source code) {
    code.line("for (var item : value#) {", parts.size() == 1 ? "" : ".entrySet()");
  }

  private String part(int at) {
    return parts.size() == 1 ? "item" : at == 0 ? "item.getKey()" : "item.getValue()";
  }
}
