package dev.tactus.check;

import dev.tactus.check.internal.LibraryCopy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes copies of libraries that give the same results on every peer. In a copy, {@code Math.sin}
 * and its like are {@code GameMath}'s, and each {@code HashMap} and {@code HashSet} is a linked
 * one. The Maven plugin does this for the libraries in its {@code <correct>}.
 */
public final class Libraries {
  private Libraries() {}

  /**
   * Writes the corrected classes of {@code jars} among the game's own {@code classes}, which must
   * then come before the jars on the class path. Removes the copies of any other library.
   */
  public static void correct(List<Path> jars, Path classes) throws IOException {
    LibraryCopy.write(jars, classes);
  }
}
