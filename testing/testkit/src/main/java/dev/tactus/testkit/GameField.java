package dev.tactus.testkit;

import dev.tactus.check.spi.ModuleClasses;
import dev.tactus.engine.Game;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Finds the static field that holds a game, which is how another peer gets its own. */
final class GameField {
  private GameField() {}

  static Optional<Field> of(Game<?, ?> game) {
    Class<?> engine = game.engines().get(0).getClass();
    ClassLoader loader = engine.getClassLoader();
    var classes = new ClassFiles(loader);
    // Reading a field runs its class's initialiser, so the likeliest classes come first.
    String home = ClassFiles.nameOf(engine.getNestHost());
    List<String> names =
        ModuleClasses.of(game).stream()
            .sorted(Comparator.comparing(name -> !name.equals(home)))
            .toList();
    try {
      for (String name : names) {
        ClassNode type = classes.find(name);
        for (FieldNode declared : type == null ? List.<FieldNode>of() : type.fields) {
          if (declared.desc.equals(Type.getDescriptor(Game.class))
              && (declared.access & Opcodes.ACC_STATIC) != 0) {
            Field field = loader.loadClass(name.replace('/', '.')).getDeclaredField(declared.name);
            if (field.trySetAccessible() && game.equals(field.get(null))) {
              return Optional.of(field);
            }
          }
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Could not look for the field that holds " + game, e);
    }
    return Optional.empty();
  }
}
