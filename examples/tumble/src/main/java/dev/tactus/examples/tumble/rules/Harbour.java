package dev.tactus.examples.tumble.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;

/** The state of a match: a dyn4j world, whole, and the game's own references into it. */
@State
public final class Harbour extends GameState {
  public static final int WIDTH = 36;
  public static final int HEIGHT = 20;
  static final double GRAVITY = 9.8;

  final World<Solid> world = new World<>();

  /** The players' piers, in the order in which they are given out. */
  public final List<Pier> piers = new ArrayList<>();

  /** Where crates wait, and where lost ones come back. */
  public final List<Pier> depots = new ArrayList<>();

  public final List<Crate> crates = new ArrayList<>();
  public final List<Drone> drones = new ArrayList<>();
  public int ticksLeft;

  public @Nullable Drone droneOf(@Nullable PlayerId player) {
    return drones.stream().filter(drone -> drone.pilot.equals(player)).findFirst().orElse(null);
  }

  /** Returns the points that the crates on a pier earn each second. */
  public int worthOf(Pier pier) {
    return crates.stream().mapToInt(pier::worthOf).sum();
  }

  <T extends Solid> void add(List<T> kind, T body) {
    kind.add(body);
    world.addBody(body);
  }
}
