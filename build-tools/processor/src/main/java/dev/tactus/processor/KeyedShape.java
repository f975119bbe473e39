package dev.tactus.processor;

import java.util.List;

/** A set or a map. Its flag says whether it is sorted or in order of insertion. */
final class KeyedShape extends ContainerShape {
  private final boolean map;
  private final String helper;

  KeyedShape(String declared, List<Shape> parts) {
    super(parts.size() == 2 ? "map" : "set", declared, parts);
    map = parts.size() == 2;
    helper = map ? "Maps" : "Sets";
  }

  /** Returns whether the field's type leaves the kind of order open. */
  private boolean open() {
    return declared.equals("Map") || declared.equals("Set");
  }

  private String creation() {
    String key = parts().get(0).javaType;
    return switch (declared) {
      case "EnumMap" -> "new java.util.EnumMap<>(" + key + ".class)";
      case "EnumSet" -> "java.util.EnumSet.noneOf(" + key + ".class)";
      case "LinkedHashMap", "LinkedHashSet" -> "new java.util." + declared + "<>()";
      default -> map ? "new java.util.TreeMap<>()" : "new java.util.TreeSet<>()";
    };
  }

  @Override
  void check(Source code) {
    code.line("boolean sorted = #.sorted(value, at);", helper);
  }

  @Override
  String hashSeed() {
    return "value.size() << 1 | (sorted ? 1 : 0)";
  }

  @Override
  void writeBody(Source code) {
    code.block("if (" + helper + ".reuse(value, sorted) == value)", "out.noteMutable(value, at)");
    writeContents(code, "sorted");
  }

  @Override
  void readBody(Source code) {
    // Only a final field passes an object in, and its constructor has settled the order.
    String fresh = open() ? helper + ".reuse(null, in.peekFlag())" : creation();
    code.block("if (into == null)", "into = " + fresh);
    code.line("into.clear();");
    code.line("int length = in.readFlaggedLength();");
    String key = parts().get(0).read("null", "at");
    code.block(
        "for (int i = 0; i < length; i++)",
        map
            ? "into.put(" + key + ", " + parts().get(1).read("null", "at") + ")"
            : "into.add(" + key + ")");
    code.line("Maps.distinct(into.size(), length, at);");
    code.line("return into;");
  }

  @Override
  void copyBody(Source code) {
    if (open()) {
      code.line("into = #.reuse(into, sorted);", helper);
    } else {
      code.block("if (into == null)", "into = " + creation());
    }
    if (parts().get(0) instanceof EnumShape key && map) {
      // An EnumMap allocates an entry for each step of an iteration.
      code.line("if (sorted) {");
      code.line("for (var key : all#) {", key.suffix);
      String copy = parts().get(1).copy("value.get(key)", "into.get(key)", "at");
      code.line("if (value.containsKey(key)) {");
      code.line("into.put(key, #);", copy);
      code.line("} else {");
      code.line("into.remove(key);");
      code.line("}");
      code.line("}");
      code.line("return into;");
      code.line("}");
    }
    if (map) {
      code.line("Maps.copy(value, into, #, at, depth);", copier(parts().get(1)));
    } else {
      code.line("Sets.copy(value, into);");
    }
    code.line("return into;");
  }
}
