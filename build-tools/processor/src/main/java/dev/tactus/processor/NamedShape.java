package dev.tactus.processor;

/** A type that a game declares, and that has a line in the schema. */
abstract class NamedShape extends CompoundShape {
  final String name;

  NamedShape(String javaType, String name) {
    super(javaType);
    this.name = name;
  }

  @Override
  final String schemaName() {
    return name;
  }
}
