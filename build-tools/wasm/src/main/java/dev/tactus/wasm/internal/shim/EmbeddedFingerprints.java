package dev.tactus.wasm.internal.shim;

import dev.tactus.engine.Game;
import org.jspecify.annotations.Nullable;

/** Replaces {@code Fingerprint.of} with the values that the build computed. */
public final class EmbeddedFingerprints {
  private static @Nullable Entry newest;

  private EmbeddedFingerprints() {}

  /** Returns the fingerprint that was embedded for {@code game}. */
  public static long of(Game<?, ?> game) {
    for (Entry entry = newest; entry != null; entry = entry.older) {
      if (entry.game == game) {
        return entry.fingerprint;
      }
    }
    throw new IllegalStateException(
        "The build did not find game "
            + game.name()
            + ". Keep it in a static final field, in a class that needs no browser.");
  }

  // Not public, as it replaces nothing. TeaVM does not check access.
  static void put(Game<?, ?> game, long fingerprint) {
    newest = new Entry(game, fingerprint, newest);
  }

  private record Entry(Game<?, ?> game, long fingerprint, @Nullable Entry older) {}
}
