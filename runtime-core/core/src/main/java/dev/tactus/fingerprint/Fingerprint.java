package dev.tactus.fingerprint;

import dev.tactus.engine.Game;
import dev.tactus.fingerprint.spi.GameHash;

/**
 * Names a version of a game's rules. Peers whose fingerprints differ must not play together.
 *
 * <p>It covers the schemas, the settings that affect a match, the values that the engines hold, the
 * bytecode that the engines and the state's constructors can reach, and the assets that it reads.
 * It does not cover comments, formatting, code that only a renderer, a bot or a server calls, the
 * JDK, or Tactus itself.
 */
public final class Fingerprint {
  private Fingerprint() {}

  /**
   * Returns the fingerprint of {@code game}. It is what the build embedded, in a browser and
   * wherever the rules are as they were built. Otherwise the first call reads their class files.
   */
  public static long of(Game<?, ?> game) {
    return GameHash.of(game);
  }
}
