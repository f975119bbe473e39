package dev.tactus.testkit;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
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
    Field field =
        GameField.of(game)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "A browser cannot find "
                            + game
                            + ". Keep it in a static field in its engine's module."));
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
}
