package dev.tactus.engine.generator;

import dev.tactus.engine.codec.spi.ByteReader;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldNode;

/** What Kotlin's classes mean, read without Kotlin's library. */
final class Kotlin {
  private static final int MODALITY_SHIFT = 4;
  private static final int SEALED = 3;

  private Kotlin() {}

  static boolean isKotlin(Class<?> type) {
    return Stream.of(type.getDeclaredAnnotations())
        .anyMatch(mark -> mark.annotationType().getName().equals("kotlin.Metadata"));
  }

  static boolean isLazy(Class<?> type) {
    return type.getName().startsWith("kotlin.") && type.getName().contains("Lazy");
  }

  /** Returns whether a class is one that Kotlin's functions return in place of the JDK's. */
  static boolean isContainer(Class<?> type) {
    return type.getName().startsWith("kotlin.")
        && (Collection.class.isAssignableFrom(type)
            || Map.class.isAssignableFrom(type)
            || List.of("Pair", "Triple", "IntRange").contains(type.getSimpleName()));
  }

  /** Returns the field that holds an {@code object}, or null if the class is none. */
  static @Nullable Field instanceField(Class<?> type) {
    Field field = isKotlin(type) ? Types.inherited(type, "INSTANCE") : null;
    return field != null && field.getType() == type ? field : null;
  }

  /** Returns whether a class is like a record: an empty object, or only its constructor's vals. */
  static boolean isValue(ClassLibrary library, Class<?> type) {
    if (!isKotlin(type)) {
      return false;
    }
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; !ClassLibrary.isJdk(owner); owner = owner.getSuperclass()) {
      for (FieldNode field : library.node(owner).fields) {
        if ((field.access & Opcodes.ACC_STATIC) == 0) {
          if (owner != type || (field.access & Opcodes.ACC_FINAL) == 0) {
            return false;
          }
          fields.add(Types.field(owner, field.name));
        }
      }
    }
    return instanceField(type) != null
        ? fields.isEmpty()
        : Constructors.taking(type, fields) != null;
  }

  /**
   * Returns the subclasses of a sealed type, by name. For Java before 17, the compiler's default
   * target, the class file lists them only in its metadata.
   */
  static List<Class<?>> sealedSubclasses(ClassLibrary library, Class<?> type) {
    if (!isKotlin(type) || !isSealed(String.join("", metadata(library, type, "d1")))) {
      return List.of();
    }
    return metadata(library, type, "d2").stream()
        .filter(name -> name.matches("L.+;"))
        .sorted()
        .distinct()
        .<Class<?>>map(name -> library.load(name.substring(1, name.length() - 1)))
        .filter(
            it ->
                it != null
                    && (it.getSuperclass() == type || List.of(it.getInterfaces()).contains(type)))
        .toList();
  }

  @SuppressWarnings("unchecked")
  private static List<String> metadata(ClassLibrary library, Class<?> type, String key) {
    for (AnnotationNode mark : library.node(type).visibleAnnotations) {
      if (mark.desc.equals("Lkotlin/Metadata;") && mark.values.contains(key)) {
        return (List<String>) mark.values.get(mark.values.indexOf(key) + 1);
      }
    }
    return List.of();
  }

  /**
   * The text is a zero and then a byte to each character: a table of strings after its length, and
   * a protocol buffer whose first field is the class's flags.
   */
  private static boolean isSealed(String data) {
    if (data.isEmpty()) {
      return false;
    }
    var in = new ByteReader(data.substring(1).getBytes(StandardCharsets.ISO_8859_1));
    in.readBytes();
    int flagsField = 8;
    return in.readUnsigned() == flagsField && (in.readUnsigned() >> MODALITY_SHIFT & 3) == SEALED;
  }
}
