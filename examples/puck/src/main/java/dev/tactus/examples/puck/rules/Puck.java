package dev.tactus.examples.puck.rules;

import dev.tactus.engine.Game;

/** Two teams of boxes knock a puck into each other's goal. */
public final class Puck {
  public static final Game<Rink, Steer> GAME =
      Game.builder("puck", RinkCodec.INSTANCE, SteerCodec.INSTANCE)
          .engine(new BoxEngine())
          .engine(new PuckEngine())
          .players(2, 6)
          .build();

  private Puck() {}
}
