package dev.tactus.fingerprint.spi;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.generator.Stamp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * A fingerprint that the build has worked out, for programs whose class files no longer give it. It
 * depends on files, which its {@link Stamp} lists, and on what the game was built with as it ran,
 * which names the stamp.
 */
public final class EmbeddedFingerprint {
  private EmbeddedFingerprint() {}

  /**
   * Writes the fingerprint of {@code game} into a folder of classes.
   *
   * @param witness as for {@link Stamp#write}
   * @return the names of the files that it depends on
   */
  public static Set<String> write(Game<?, ?> game, Path classes, String witness)
      throws IOException {
    var files = new ReleasedApi(game);
    long fingerprint = GameHash.compute(game, files);
    stamp(game).write(classes, Long.toString(fingerprint), witness, files.consulted);
    return files.consulted;
  }

  static Optional<Long> read(Game<?, ?> game) {
    return stamp(game).read().map(Long::valueOf);
  }

  private static Stamp stamp(Game<?, ?> game) {
    Digest digest = GameHash.settings(game);
    for (Codec<?> codec : RulesCode.codecs(game)) {
      digest.add(codec.type().getName());
    }
    HeldValues held = RulesCode.heldBy(game);
    for (Object value : held.values()) {
      // An obfuscator renames ASM's class, but not the JDK's.
      String kind = value instanceof Type ? "type" : value.getClass().getSimpleName();
      digest.add(kind).add(value.toString());
    }
    for (Class<?> type : held.types()) {
      if (type.isHidden()) {
        digest.add(RulesCode.hostOf(type));
        for (Class<?> shape : type.getInterfaces()) {
          digest.add(shape.getName());
        }
      }
    }
    return new Stamp(RulesCode.loaderOf(game), "fingerprint-" + Long.toHexString(digest.finish()));
  }
}
