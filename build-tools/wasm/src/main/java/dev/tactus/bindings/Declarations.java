package dev.tactus.bindings;

import static java.util.stream.Collectors.joining;

import dev.tactus.core.CloseReason;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The TypeScript declarations of a game's bindings. */
final class Declarations {
  private static final Pattern BLANK =
      Pattern.compile("\\$(state|input|request|options|privateMessage|effects|closeReasons)");

  private final ScriptTypes types;

  private Declarations(ScriptTypes types) {
    this.types = types;
  }

  static String of(ScriptTypes types) {
    var source = new Declarations(types);
    var text = new StringBuilder(ScriptTypes.NOTICE);
    for (Layout type : types.declared) {
      text.append("\nexport type %s = %s;\n".formatted(types.name(type), source.definition(type)));
      if (types.isSent(type) && type.kind != Kind.ENUM) {
        text.append(
            "export const %s: %s;\n".formatted(types.name(type), source.constructors(type)));
      }
    }
    return text
        + BLANK
            .matcher(types.flavour.declarations())
            .replaceAll(blank -> Matcher.quoteReplacement(source.fill(blank.group(1))));
  }

  private String fill(String blank) {
    return switch (blank) {
      case "effects" ->
          types.effects.isEmpty()
              ? "never"
              : types.effects.entrySet().stream().map(this::effect).collect(joining(" | "));
      case "closeReasons" ->
          Stream.of(CloseReason.values())
              .map(reason -> "'" + reason.name() + "'")
              .collect(joining(" | "));
      default -> root(blank);
    };
  }

  private String effect(Map.Entry<String, Optional<Layout>> effect) {
    String tag = effect.getKey().replaceFirst(".*[.$]", "");
    return effect
        .getValue()
        .map(type -> variant(tag, type))
        .orElse("{ readonly $type: '" + tag + "' }");
  }

  private String root(String role) {
    Layout type = types.roots.get(role);
    return type == null ? "never" : reference(type);
  }

  private String definition(Layout type) {
    return switch (type.kind) {
      case ENUM ->
          type.members.isEmpty()
              ? "never"
              : type.members.stream().map(name -> "'" + name + "'").collect(joining(" | "));
      case SEALED, OPEN ->
          type.parts.isEmpty()
              ? "never"
              : type.parts.stream().map(this::variant).collect(joining(" | "));
      default -> object(type);
    };
  }

  private String variant(Layout type) {
    return variant(type.name.substring(type.name.lastIndexOf('.') + 1), type);
  }

  private String variant(String tag, Layout type) {
    return "({ readonly $type: '%s' } & %s)"
        .formatted(tag, type.kind == Kind.ENUM ? object(type) : reference(type));
  }

  private String object(Layout type) {
    return ScriptTypes.fields(type).entrySet().stream()
        .filter(field -> field.getValue().kind != Kind.RANDOM)
        .map(
            field ->
                "  readonly "
                    + ScriptTypes.key(field.getKey())
                    + ": "
                    + reference(field.getValue())
                    + ";\n")
        .collect(joining("", "{\n", "}"));
  }

  private String reference(Layout type) {
    return switch (type.kind) {
      case BOOLEAN -> "boolean";
      case BYTE, SHORT, INT, FLOAT, DOUBLE -> "number";
      case LONG -> "bigint";
      case CHAR, STRING -> "string";
      case PLAYER -> "PlayerId";
      case RANDOM -> "undefined";
      case NULLABLE -> "(" + reference(type.parts.get(0)) + " | null)";
      case ARRAY, LIST, SET -> "ReadonlyArray<" + reference(type.parts.get(0)) + ">";
      case MAP ->
          type.parts.stream().map(this::reference).collect(joining(", ", "ReadonlyMap<", ">"));
      case ANY -> "unknown";
      case ENUM, SEALED, OPEN, RECORD, CLASS -> types.name(type);
    };
  }

  private String constructors(Layout type) {
    String result = types.name(type);
    return type.kind != Kind.SEALED
        ? parameters(type) + " => " + result
        : ScriptTypes.fields(type).entrySet().stream()
            .map(it -> "  " + it.getKey() + parameters(it.getValue()) + ": " + result + ";\n")
            .collect(joining("", "{\n", "}"));
  }

  private String parameters(Layout type) {
    return ScriptTypes.fields(type).entrySet().stream()
        .map(field -> ScriptTypes.parameter(field.getKey()) + ": " + reference(field.getValue()))
        .collect(joining(", ", "(", ")"));
  }
}
