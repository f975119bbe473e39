package dev.tactus.engine.codec.spi.schema;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Parses a schema's text: a line that names the root, and a line for each declared type.
 *
 * <pre>
 * schema 1 Rink
 * class Rink paddles:map&lt;player,Paddle&gt; last:nullable&lt;Shot&gt;
 * record Paddle x:int side:Side
 * enum Side LEFT RIGHT
 * sealed Shot Shot.Slap Shot.Flick
 * </pre>
 *
 * Format 2 is for types that have no tree form. It adds {@code any}, lines that begin with {@code
 * open} for types that are not sealed, and Java's name after a collection's: {@code
 * list@Deque<int>}.
 */
final class LayoutParser {
  private static final int MAX_NESTING = 32;

  private final Map<String, Layout> types = new LinkedHashMap<>();
  private final BinaryOperator<String> rename;

  LayoutParser(BinaryOperator<String> rename) {
    this.rename = rename;
  }

  Layout parse(String text) {
    // No stream: it would add its whole library to every browser module.
    List<List<String>> lines = new ArrayList<>();
    for (String line : split(text, "\n")) {
      lines.add(split(line, " "));
    }
    List<String> first = lines.isEmpty() ? List.of() : lines.get(0);
    if (first.size() != 3 || !first.get(0).equals("schema")) {
      throw new MalformedData("This is no schema");
    }
    boolean hasTreeForm = first.get(1).equals("1");
    if (!hasTreeForm && !first.get(1).equals("2")) {
      throw new MalformedData("The schema has format " + first.get(1) + ". Use a newer Tactus.");
    }
    List<Layout> declared = new ArrayList<>();
    for (List<String> line : lines.subList(1, lines.size())) {
      Kind kind = line.size() < 2 ? null : kind(line.get(0), Kind.ENUM, Kind.CLASS);
      if (kind == null || types.containsKey(line.get(1))) {
        throw unsound(String.join(" ", line));
      }
      var type = new Layout(kind, line.get(1), "", types);
      types.put(type.name, type);
      declared.add(type);
    }
    for (int at = 0; at < declared.size(); at++) {
      List<String> line = lines.get(at + 1);
      for (String member : line.subList(2, line.size())) {
        add(declared.get(at), member);
      }
    }
    Layout root = type(first.get(2), 0);
    root.hasTreeForm = hasTreeForm;
    return root;
  }

  private void add(Layout owner, String member) {
    String name = member;
    if (owner.kind == Kind.SEALED || owner.kind == Kind.OPEN) {
      Layout variant = type(member, 0);
      if (!List.of(Kind.ENUM, Kind.RECORD, Kind.CLASS).contains(variant.kind)) {
        throw unsound(member);
      }
      owner.parts.add(variant);
      name = owner.kind == Kind.OPEN ? member : member.substring(member.lastIndexOf('.') + 1);
    } else if (owner.kind != Kind.ENUM) {
      int colon = member.indexOf(':');
      if (colon < 0) {
        throw unsound(member);
      }
      owner.parts.add(type(member.substring(colon + 1), 0));
      name = member.substring(0, colon);
    }
    owner.members.add(rename.apply(owner.name, name));
  }

  private Layout type(String name, int depth) {
    Layout declared = types.get(name);
    if (declared != null) {
      return declared;
    }
    int open = name.indexOf('<');
    String head = open < 0 ? name : name.substring(0, open);
    int at = head.indexOf('@');
    String word = at < 0 ? head : head.substring(0, at);
    Kind kind = open < 0 ? kind(word, Kind.BOOLEAN, Kind.ANY) : kind(word, Kind.NULLABLE, Kind.MAP);
    if (kind == null || depth > MAX_NESTING || (open >= 0 && !name.endsWith(">"))) {
      throw unsound(name);
    }
    var type = new Layout(kind, name, at < 0 ? "" : head.substring(at + 1), types);
    if (open >= 0) {
      String arguments = name.substring(open + 1, name.length() - 1);
      int comma = kind == Kind.MAP ? topComma(arguments) : -1;
      if (comma >= 0) {
        type.parts.add(type(arguments.substring(0, comma), depth + 1));
      }
      type.parts.add(type(arguments.substring(comma + 1), depth + 1));
    }
    return type;
  }

  private static int topComma(String arguments) {
    for (int at = 0, open = 0; at < arguments.length(); at++) {
      char next = arguments.charAt(at);
      open += next == '<' ? 1 : next == '>' ? -1 : 0;
      if (next == ',' && open == 0) {
        return at;
      }
    }
    throw unsound(arguments);
  }

  private static @Nullable Kind kind(String word, Kind first, Kind last) {
    for (Kind kind : Kind.values()) {
      if (kind.compareTo(first) >= 0 && kind.compareTo(last) <= 0 && kind.word.equals(word)) {
        return kind;
      }
    }
    return null;
  }

  private static List<String> split(String text, String separator) {
    List<String> pieces = new ArrayList<>();
    for (var tokens = new StringTokenizer(text, separator); tokens.hasMoreTokens(); ) {
      pieces.add(tokens.nextToken());
    }
    return pieces;
  }

  private static MalformedData unsound(String text) {
    return new MalformedData("The schema is damaged at " + Tree.describe(text));
  }
}
