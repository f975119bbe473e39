package dev.tactus.fingerprint.internal;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Computes a game's fingerprint from its class files. */
public final class GameHash {
  private static final Map<Game<?, ?>, Long> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private GameHash() {}

  /** Returns the fingerprint of {@code game}. */
  public static long of(Game<?, ?> game) {
    return KNOWN.computeIfAbsent(game, GameHash::compute);
  }

  private static long compute(Game<?, ?> game) {
    var digest = new Digest();
    digest.add(game.ticksPerSecond()).add(game.minPlayers()).add(game.maxPlayers());
    digest.add(game.startedByHost() ? 1 : 0);
    for (Codec<?> codec : Rules.codecs(game)) {
      digest.add(codec.schema().text());
    }
    Rules rules = Rules.of(game);
    var code = new CodeHash(rules.classes(), digest);
    rules.held().values().forEach(code::addConstant);
    rules.reach().instantiated().forEach(code::addClass);
    rules.reach().methods().forEach(code::addMethod);
    return digest.finish();
  }
}
