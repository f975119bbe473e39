package ${package}.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.LinkedHashMap;
import java.util.Map;

/** Everything that changes during a match. Tactus copies, sends and stores it for you. */
@State
public final class World extends GameState {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 480;

  public final Map<PlayerId, Runner> runners = new LinkedHashMap<>();
  public int coinX;
  public int coinY;

  /** A player's piece. */
  public static final class Runner {
    public static final int RADIUS = 16;

    public double x;
    public double y;
    public Steer heading = new Steer(0, 0);
    public int coins;
  }
}
