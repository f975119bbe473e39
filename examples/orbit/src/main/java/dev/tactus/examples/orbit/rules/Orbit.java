package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;

/** Apes on small planets throw bananas at each other. Only their inputs cross the network. */
public final class Orbit {
  public static final Game<Space, Action> GAME =
      Game.builder("orbit", SpaceCodec.INSTANCE, ActionCodec.INSTANCE)
          .engine(new OrbitEngine())
          .engine(new Zaps())
          .continuous(Action.Walk.class)
          .players(2, 8)
          .localPlayers(4)
          .options(Orbit_OptionsCodec.INSTANCE, new Options(5))
          .build();

  /** What the creator of a room may choose. */
  @Message
  public record Options(int pointsToWin) {}

  private Orbit() {}
}
