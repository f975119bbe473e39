package dev.tactus.builder.internal;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.generator.CodecGenerator;
import dev.tactus.engine.generator.Stamp;
import dev.tactus.fingerprint.spi.EmbeddedFingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Adds to a module's classes what start-up would otherwise work out from class files, which takes
 * time and gives another answer once they are obfuscated.
 */
public final class Embedding {
  private final GameModule module;
  private final Path classes;
  private final KeepRules keepRules = new KeepRules();

  /** Removes what an earlier build embedded in {@code classes}. */
  public Embedding(GameModule module, Path classes) throws IOException {
    this.module = module;
    this.classes = classes;
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (CodecGenerator.isGenerated(PathUtils.getBaseName(file))
            || file.startsWith(classes.resolve(Stamp.FOLDER))
            || KeepRules.isGenerated(file)) {
          Files.delete(file);
        }
      }
    }
  }

  /** Writes the codec of each annotated type and of each game. */
  public void addCodecs() throws IOException {
    Map<Class<?>, Boolean> isState = module.annotatedTypes();
    // These first: loading a game would report only the first type's problems, and less plainly.
    List<String> problems = new ArrayList<>();
    for (var root : isState.entrySet()) {
      try {
        addCodec(root.getKey(), root.getValue());
      } catch (UnsupportedState e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    if (!problems.isEmpty()) {
      throw new UnsupportedState(problems);
    }
    for (Game<?, ?> game : module.games().keySet()) {
      for (Codec<?> codec :
          Arrays.asList(
              game.stateCodec(),
              game.inputCodec(),
              game.serverEventCodec(),
              game.requestCodec(),
              game.privateMessageCodec(),
              game.optionsCodec())) {
        if (codec != null
            && isState.putIfAbsent(codec.type(), codec instanceof StateCodec) == null
            && module.declares(codec.type().getName())) {
          addCodec(codec.type(), codec instanceof StateCodec);
        }
      }
    }
  }

  /** Writes the fingerprint of each game, and then the rules that an obfuscator must keep to. */
  public void addFingerprints() throws IOException {
    for (var game : module.games().entrySet()) {
      String witness = game.getValue().replace('.', '/') + CodecGenerator.WITNESS;
      Path file = classes.resolve(witness + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, emptyClass(witness));
      keepRules.addGenerated(file);
      keepRules.addRules(EmbeddedFingerprint.write(game.getKey(), classes, witness + ".class"));
    }
    keepRules.writeTo(classes);
  }

  private void addCodec(Class<?> root, boolean state) throws IOException {
    keepRules.addGenerated(new CodecGenerator(root, state).writeTo(classes));
  }

  private static byte[] emptyClass(String name) {
    var writer = new ClassWriter(0);
    int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
    writer.visit(Opcodes.V17, access, name, null, "java/lang/Object", null);
    writer.newUTF8("An unused constant, which whatever rewrites this class drops");
    return writer.toByteArray();
  }
}
