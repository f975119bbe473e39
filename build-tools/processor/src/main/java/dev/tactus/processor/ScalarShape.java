package dev.tactus.processor;

import java.util.Map;

/** A type that one expression handles. In a template, {@code #} is the value. */
final class ScalarShape extends Shape {
  private static final String RANDOM = "dev.tactus.rng.Arc4Random";

  /** Primitives, and the other such types, by their Java names. */
  static final Map<String, ScalarShape> ALL =
      Map.ofEntries(
          primitive("boolean", "out.writeBoolean(#)", "in.readBoolean()", "(# ? 1 : 0)"),
          primitive("byte", "out.writeByte(#)", "(byte) in.readByte()", "#"),
          primitive("short", "out.writeInt(#)", "in.readShort()", "#"),
          primitive("char", "out.writeUnsigned(#)", "in.readChar()", "#"),
          primitive("int", "out.writeInt(#)", "in.readInt()", "#"),
          primitive("long", "out.writeLong(#)", "in.readLong()", "Values.hash(#)"),
          primitive("float", "out.writeFloat(#)", "in.readFloat()", "Float.floatToIntBits(#)"),
          primitive(
              "double",
              "out.writeDouble(#)",
              "in.readDouble()",
              "Values.hash(Double.doubleToLongBits(#))"),
          entry(
              "java.lang.String",
              "string",
              "out.writeString(#)",
              "in.readString()",
              "#.hashCode()"),
          entry(
              "dev.tactus.engine.PlayerId",
              "player",
              "out.writeInt(#.value())",
              "new dev.tactus.engine.PlayerId(in.readInt())",
              "#.value()"),
          entry(
              RANDOM,
              "random",
              "Values.writeRandom(out, #, @)",
              "Values.readRandom(in, #)",
              "#.hashCode()"));

  private final String schemaName;
  private final String write;
  private final String read;
  private final String hash;

  private ScalarShape(String javaType, String schemaName, String write, String read, String hash) {
    super(javaType);
    this.schemaName = schemaName;
    this.write = write;
    this.read = read;
    this.hash = hash;
  }

  private static Map.Entry<String, ScalarShape> primitive(
      String type, String write, String read, String hash) {
    return entry(type, type, write, read, hash);
  }

  private static Map.Entry<String, ScalarShape> entry(
      String type, String schemaName, String write, String read, String hash) {
    return Map.entry(type, new ScalarShape(type, schemaName, write, read, hash));
  }

  ScalarShape boxedAs(String type) {
    return new ScalarShape(type, schemaName, write, read, hash);
  }

  boolean primitive() {
    return javaType.equals(schemaName);
  }

  private String checked(String value, String at) {
    return primitive() ? value : "Values.present(" + value + ", " + at + ")";
  }

  @Override
  String schemaName() {
    return schemaName;
  }

  @Override
  boolean changesInPlace() {
    return javaType.equals(RANDOM);
  }

  @Override
  String write(String value, String at) {
    return write.replace("@", at).replace("#", checked(value, at));
  }

  @Override
  String read(String into, String at) {
    return read.replace("#", into);
  }

  @Override
  String hash(String value, String at) {
    return hash.replace("#", checked(value, at));
  }

  @Override
  String copyMutable(String from, String into, String at) {
    return "Values.copyRandom(" + checked(from, at) + ", " + into + ")";
  }
}
