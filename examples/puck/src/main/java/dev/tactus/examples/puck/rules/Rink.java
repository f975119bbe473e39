package dev.tactus.examples.puck.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The state of a match of puck. Positions are centres, in pixels; speeds are pixels a tick. */
@State
public final class Rink extends GameState {
  public static final int WIDTH = 600;
  public static final int HEIGHT = 400;
  public static final int GOAL_WIDTH = 160;
  public static final int GOALS_TO_WIN = 5;

  public final Map<PlayerId, Box> boxes = new LinkedHashMap<>();
  public final Disc puck = new Disc();
  public final int[] goals = new int[2]; // By team. Team 0 defends the left.
  public int faceOffTick;

  public Box boxOf(PlayerId player) {
    return Objects.requireNonNull(boxes.get(player));
  }

  public List<PlayerId> team(int team) {
    return boxes.keySet().stream().filter(player -> boxOf(player).team == team).toList();
  }

  public static final class Box {
    public static final int SIZE = 44;
    public int team;
    public int x;
    public int y;
    public Steer steer = new Steer(0, 0);
  }

  public static final class Disc {
    public static final int RADIUS = 10;
    public double x;
    public double y;
    public double vx;
    public double vy;
  }
}
