package dev.tactus.bindings;

import static java.util.stream.Collectors.joining;

import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.rng.Arc4Random;
import java.util.Base64;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** The JavaScript of a game's bindings: its types, and what makes their values. */
final class ModuleSource {
  private static final String IMPORTS =
      """
      import * as codec from '%1$scodec.js';
      import * as graph from '%1$sgraph.js';

      """;

  private final ScriptTypes types;

  private ModuleSource(ScriptTypes types) {
    this.types = types;
  }

  static String of(ScriptTypes types) {
    var source = new ModuleSource(types);
    var text = new StringBuilder(ScriptTypes.NOTICE + IMPORTS.formatted(types.flavour.scripts));
    for (Layout type : types.declared) {
      text.append("const $%s = %s;\n".formatted(types.name(type), source.definition(type)));
    }
    text.append(
        types.roots.entrySet().stream()
            .map(root -> root.getKey() + ": " + source.root(root.getKey(), root.getValue()))
            .collect(joining(", ", "\nexport const types = { ", ",\n")));
    text.append("  rules: '%s', effects: %s };\n\n".formatted(types.rules, source.effects()));
    for (Layout type : types.declared) {
      if (types.isSent(type) && type.kind != Kind.ENUM) {
        text.append("export const %s = %s;\n".formatted(types.name(type), constructors(type)));
      }
    }
    return text.toString();
  }

  private String effects() {
    var entries = new StringJoiner(", ", "{ ", " }");
    types.effects.forEach(
        (name, type) -> type.ifPresent(it -> entries.add("'" + name + "': " + variant(it))));
    return entries.toString();
  }

  private String root(String role, Layout type) {
    if (!role.equals("state")) {
      return reference(type);
    }
    Collection<Layout> all = type.declared.values();
    return "graph.state(%s, { types: { %s }, variants: [%s], randomBytes: %d, constants: '%s' })"
        .formatted(
            reference(type),
            all.stream()
                .filter(it -> !ScriptTypes.hasVariants(it))
                .map(it -> "'" + it.name + "': " + reference(it))
                .collect(joining(", ")),
            all.stream()
                .filter(ScriptTypes::hasVariants)
                .flatMap(it -> it.parts.stream())
                .map(it -> "'" + it.name + "'")
                .distinct()
                .collect(joining(", ")),
            Arc4Random.STATE_BYTES,
            Base64.getEncoder().encodeToString(types.constants));
  }

  private String definition(Layout type) {
    if (type.kind == Kind.OPEN) {
      return "codec.any";
    }
    if (type.kind == Kind.ENUM) {
      return type.members.stream()
          .map(name -> "'" + name + "'")
          .collect(joining(", ", "codec.enumeration(", ")"));
    }
    return type.kind != Kind.SEALED
        ? struct(type)
        : ScriptTypes.fields(type).entrySet().stream()
            .map(variant -> variant.getKey() + ": " + variant(variant.getValue()))
            .collect(joining(", ", "codec.sealed(() => ({ ", " }))"));
  }

  private String variant(Layout type) {
    return type.kind == Kind.ENUM ? struct(type) : reference(type);
  }

  private String struct(Layout type) {
    return ScriptTypes.fields(type).entrySet().stream()
        .map(field -> ScriptTypes.key(field.getKey()) + ": " + reference(field.getValue()))
        .collect(joining(", ", "codec.struct(() => ({ ", " }))"));
  }

  private String reference(Layout type) {
    if (ScriptTypes.isDeclared(type)) {
      return "$" + types.name(type);
    }
    String name = "codec." + type.kind.name().toLowerCase(Locale.ROOT);
    if (type.kind == Kind.RANDOM) {
      return name + "(" + Arc4Random.STATE_BYTES + ")";
    }
    return type.parts.isEmpty()
        ? name
        : type.parts.stream().map(this::reference).collect(joining(", ", name + "(", ")"));
  }

  private static String constructors(Layout type) {
    return type.kind != Kind.SEALED
        ? constructor(type, "")
        : ScriptTypes.fields(type).entrySet().stream()
            .map(
                it ->
                    it.getKey()
                        + ": "
                        + constructor(it.getValue(), "$type: '" + it.getKey() + "', "))
            .collect(joining(",\n  ", "{\n  ", ",\n}"));
  }

  private static String constructor(Layout type, String tag) {
    Set<String> fields = ScriptTypes.fields(type).keySet();
    return "(%s) => ({ %s%s })"
        .formatted(
            fields.stream().map(ScriptTypes::parameter).collect(joining(", ")),
            tag,
            fields.stream()
                .map(name -> name + ": " + ScriptTypes.parameter(name))
                .collect(joining(", ")));
  }
}
