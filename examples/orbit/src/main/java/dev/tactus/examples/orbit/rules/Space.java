package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of a match of orbit. */
@State
public final class Space extends GameState {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 540;

  public final List<Planet> planets = new ArrayList<>();
  public final List<Ape> apes = new ArrayList<>();
  public final List<Banana> bananas = new ArrayList<>();
  public int pointsToWin;

  /** Returns a player's ape, or null for a spectator. */
  public @Nullable Ape apeOf(@Nullable PlayerId player) {
    for (Ape ape : apes) {
      if (ape.player.equals(player)) {
        return ape;
      }
    }
    return null;
  }

  public boolean isUnderground(double x, double y) {
    for (Planet planet : planets) {
      if (planet.contains(x, y)) {
        return true;
      }
    }
    return false;
  }
}
