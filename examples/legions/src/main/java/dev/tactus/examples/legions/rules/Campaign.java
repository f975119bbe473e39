package dev.tactus.examples.legions.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Scratch;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of a match. Armies, cohorts, soldiers and forts refer to each other directly. */
@State
public final class Campaign extends GameState {
  public static final int LONGEST_TICKS = 10 * 60 * Legions.TICKS_PER_SECOND;

  public final List<Army> armies = new ArrayList<>();
  public final List<Fort> forts = new ArrayList<>();
  public int pointsToWin;
  public int ticksPlayed;

  private transient @Nullable Crowd crowd;
  @Scratch private transient @Nullable Pathfinder pathfinder;

  /** Returns who stands where. */
  public Crowd crowd() {
    if (crowd == null) {
      crowd = new Crowd(armies);
    }
    return crowd;
  }

  /** Must follow whatever moves, adds or removes a soldier. */
  void forgetCrowd() {
    crowd = null;
  }

  Pathfinder pathfinder() {
    if (pathfinder == null) {
      pathfinder = new Pathfinder();
    }
    return pathfinder;
  }

  public @Nullable Army armyOf(@Nullable PlayerId player) {
    for (Army army : armies) {
      if (player != null && player.equals(army.general)) {
        return army;
      }
    }
    return null;
  }
}
