package dev.tactus.fingerprint.spi;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Computes a game's fingerprint from its class files, unless the build has embedded it.
 *
 * <p>Stored rooms and replays hold fingerprints, so what is hashed, and in which order, is a stored
 * format: {@link Reach}, {@link Text}, {@link HeldValues} and {@link CodeHash} must give an old
 * game what they always gave. A new feature adds to the digest last, and only for games that use
 * it. The check has a finer analysis of its own, which is free to change.
 */
public final class GameHash {
  private static final Map<Game<?, ?>, Long> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private GameHash() {}

  /** Returns the fingerprint of {@code game}. */
  public static long of(Game<?, ?> game) {
    return KNOWN.computeIfAbsent(
        game, it -> EmbeddedFingerprint.read(it).orElseGet(() -> compute(it, new ReleasedApi(it))));
  }

  static Digest settings(Game<?, ?> game) {
    var digest = new Digest();
    digest.add(game.ticksPerSecond()).add(game.minPlayers()).add(game.maxPlayers());
    digest.add(game.startedByHost() ? 1 : 0);
    for (Codec<?> codec : RulesCode.codecs(game)) {
      digest.add(codec.schema().text());
    }
    return digest;
  }

  static long compute(Game<?, ?> game, ReleasedApi files) {
    Digest digest = settings(game);
    RulesCode rules = RulesCode.of(game, files);
    Corrections.require(rules, RulesCode.loaderOf(game));
    var code = new CodeHash(rules.classes(), digest);
    rules.held().values().forEach(code::addConstant);
    rules.reach().instantiated().forEach(code::addClass);
    rules.reach().methods().forEach(code::addMethod);
    for (Routine routine : rules.reach().methods()) {
      for (AssetCall call : AssetCall.in(routine)) {
        digest.add(call.contentOrFailAtLine(rules.classes()));
        files.consulted.addAll(call.files(rules.classes()));
      }
    }
    return digest.finish();
  }
}
