package dev.tactus.testkit;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the main class of a replay page. Without reflection, a page must name the game's field.
 */
final class ReplayMain {
  private ReplayMain() {}

  /** Writes the class under {@code folder}, and returns its name. */
  static String write(Game<?, ?> game, Path folder) throws IOException {
    Field field = fieldOf(game);
    String owner = Type.getInternalName(field.getDeclaringClass());
    String name = owner + "Replay$";
    String descriptor = Type.getDescriptor(Game.class);
    var type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
    MethodVisitor main =
        type.visitMethod(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
    main.visitFieldInsn(Opcodes.GETSTATIC, owner, field.getName(), descriptor);
    main.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        "dev/tactus/testkit/internal/ReplayPage",
        "start",
        "(" + descriptor + ")V",
        false);
    main.visitInsn(Opcodes.RETURN);
    main.visitMaxs(0, 0);
    Path file = folder.resolve(name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, type.toByteArray());
    return name.replace('/', '.');
  }

  private static Field fieldOf(Game<?, ?> game) throws IOException {
    try {
      for (Class<?> anchor : List.of(game.engines().get(0).getClass(), game.stateCodec().type())) {
        for (String name : classesBeside(anchor)) {
          for (Field field :
              Class.forName(name, false, anchor.getClassLoader()).getDeclaredFields()) {
            if (field.getType() == Game.class
                && Modifier.isStatic(field.getModifiers())
                && field.trySetAccessible()
                && game.equals(field.get(null))) {
              return field;
            }
          }
        }
      }
    } catch (ReflectiveOperationException | URISyntaxException e) {
      throw new IllegalStateException("Could not look for the field that holds " + game, e);
    }
    throw new IllegalArgumentException(
        "A browser cannot find " + game + ". Keep it in a static field beside its engine.");
  }

  private static List<String> classesBeside(Class<?> anchor)
      throws IOException, URISyntaxException {
    Path source = Path.of(anchor.getProtectionDomain().getCodeSource().getLocation().toURI());
    String folder = anchor.getPackageName().replace('.', '/');
    String prefix = folder.isEmpty() ? "" : anchor.getPackageName() + ".";
    try (FileSystem jar = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source);
        Stream<Path> files =
            Files.list(jar == null ? source.resolve(folder) : jar.getPath("/", folder))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(".class") && !file.contains("-"))
          .map(file -> prefix + file.substring(0, file.lastIndexOf('.')))
          .sorted()
          .toList();
    }
  }
}
