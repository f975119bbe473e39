package dev.tactus.engine.generator;

import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Writes the schema of a {@link Model}. */
final class SchemaText {
  private SchemaText() {}

  /** Returns the schema's text, with Java's names for collections if it is {@code detailed}. */
  static String of(Model model, boolean detailed) {
    var text = new StringBuilder("schema " + (model.hasTreeForm() ? 1 : 2) + " " + model.root.name);
    for (Shape shape : model.named) {
      text.append('\n').append(shape.kind.word).append(' ').append(shape.name);
      if (shape.kind == Kind.ENUM) {
        enumConstants(model.library, shape.type).forEach(name -> text.append(' ').append(name));
      }
      shape.parts.forEach(variant -> text.append(' ').append(variant.name));
      for (Shape.Member member : shape.members) {
        text.append(' ').append(member.name()).append(':');
        text.append(reference(model, member.shape(), detailed || !model.hasTreeForm()));
      }
    }
    return text.toString();
  }

  /** Reads the names from the class file, because reflection would initialise the class. */
  private static List<String> enumConstants(ClassLibrary library, Class<?> type) {
    if (ClassLibrary.isJdk(type)) {
      return Stream.of(type.getEnumConstants()).map(it -> ((Enum<?>) it).name()).toList();
    }
    return library.node(type).fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
        .map(field -> field.name)
        .toList();
  }

  private static String reference(Model model, Shape shape, boolean detailed) {
    if (shape.isNamed()) {
      return shape.name;
    }
    String java =
        shape.kind == Kind.ARRAY
            ? model.nameInSnapshots(shape.type)
            : shape.alwaysFrozen ? "FrozenList" : shape.type.getSimpleName();
    String head = shape.kind.word + (detailed && shape.isCollection() ? "@" + java : "");
    return shape.parts.isEmpty()
        ? head
        : shape.parts.stream()
            .map(part -> reference(model, part, detailed))
            .collect(Collectors.joining(",", head + "<", ">"));
  }
}
