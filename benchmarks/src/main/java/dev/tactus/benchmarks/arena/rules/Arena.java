package dev.tactus.benchmarks.arena.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;

/** A square world. */
@State
public final class Arena extends GameState {
  public static final int SIZE = 4096;

  /** Moves in a straight line and bounces off the walls. */
  public static final class Entity {
    public int x;
    public int y;
    public int vx;
    public int vy;
  }

  /** A player's figure, which wraps around the edges. */
  public static final class Runner {
    public final PlayerId player;
    public int x;
    public int y;
    public Turn heading = Turn.RIGHT;

    public Runner(PlayerId player) {
      this.player = player;
    }
  }

  public final List<Entity> entities = new ArrayList<>();
  public final List<Runner> runners = new ArrayList<>();
}
