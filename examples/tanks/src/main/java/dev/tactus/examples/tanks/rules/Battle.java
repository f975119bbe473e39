package dev.tactus.examples.tanks.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The state of a match of tanks. */
@State
public final class Battle extends GameState {
  /** The server puts its map here before the rules set the match up. */
  public Terrain terrain = Terrain.open();

  public final List<Tank> tanks = new ArrayList<>();
  public final Map<PlayerId, Side> sides = new TreeMap<>();
  public Side turn = Side.WEST;
  public int turnTicks;
  public int turnEndsAtTick;

  public boolean isTurnOf(@Nullable PlayerId player) {
    return phase() == Phase.RUNNING && player != null && sides.get(player) == turn;
  }

  /** Returns the tank with this id, or null if it was destroyed. */
  public @Nullable Tank tank(int id) {
    for (Tank tank : tanks) {
      if (tank.id == id) {
        return tank;
      }
    }
    return null;
  }

  public @Nullable Tank tankOn(Square square) {
    for (Tank tank : tanks) {
      if (tank.square.equals(square)) {
        return tank;
      }
    }
    return null;
  }

  public List<Tank> army(Side side) {
    List<Tank> army = new ArrayList<>(tanks);
    army.removeIf(tank -> tank.side != side);
    return army;
  }

  /** Returns the ways that {@code tank} could drive, around mountains, water and other tanks. */
  public Routes routesOf(Tank tank) {
    return new Routes(tank.square, square -> terrain.isOpen(square) && tankOn(square) == null);
  }

  /** Returns the squares that {@code tank} may still move to in this turn. */
  public List<Square> movesOf(Tank tank) {
    Routes routes = routesOf(tank);
    List<Square> moves = new ArrayList<>();
    for (int index = 0; index < Square.COUNT; index++) {
      int steps = routes.stepsTo(Square.at(index));
      if (steps > 0 && steps <= tank.stepsLeft) {
        moves.add(Square.at(index));
      }
    }
    return moves;
  }

  /** Returns the enemies that {@code tank} may shoot at now. */
  public List<Tank> targetsOf(Tank tank) {
    List<Tank> targets = new ArrayList<>(tanks);
    targets.removeIf(other -> !tank.canHit(other));
    return targets;
  }

  public boolean canAct(Tank tank) {
    return !targetsOf(tank).isEmpty() || (tank.stepsLeft > 0 && !movesOf(tank).isEmpty());
  }
}
