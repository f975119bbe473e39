package frozen.quarry.rules;

import dev.tactus.engine.Game;
import java.util.List;

/** A game in real time, which never sleeps. */
public final class Quarry {
  /** Rules read this, so the fingerprint covers the static initialiser that builds the game. */
  static final List<Integer> WORTH = List.of(1, 5, 40);

  public static final Game<Pit, Order> GAME =
      Game.builder("quarry", PitCodec.INSTANCE, OrderCodec.INSTANCE)
          .engine(new Mining(0.25, depth -> depth * depth + 1))
          .ticksPerSecond(20)
          .players(2, 4)
          .build();

  private Quarry() {}
}
