package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.GameMath;
import java.util.Arrays;

/** A planet, whose outline is its height along evenly spaced spokes. */
public final class Planet {
  public static final int SPOKES = 72;
  public static final double SPOKE_RADIANS = 2 * Math.PI / SPOKES;

  /** The part of the radius that no blast can carve. */
  public static final double CORE = 0.45;

  public final double x;
  public final double y;
  public final double radius;
  public final double[] heights = new double[SPOKES];

  Planet(double x, double y, double radius) {
    this.x = x;
    this.y = y;
    this.radius = radius;
    Arrays.fill(heights, radius);
  }

  /** Returns the distance from the centre to the ground in a direction. */
  public double heightAt(double radians) {
    double spokes = radians / SPOKE_RADIANS;
    int spoke = (int) Math.floor(spokes);
    double before = heights[Math.floorMod(spoke, SPOKES)];
    double after = heights[Math.floorMod(spoke + 1, SPOKES)];
    return before + (after - before) * (spokes - spoke);
  }

  boolean contains(double pointX, double pointY) {
    double dx = pointX - x;
    double dy = pointY - y;
    double distance = Math.sqrt(dx * dx + dy * dy);
    return distance < radius && distance < heightAt(GameMath.atan2(dy, dx));
  }

  /** Cuts each spoke off where it enters the blast. */
  void carve(double blastX, double blastY) {
    double dx = blastX - x;
    double dy = blastY - y;
    for (int spoke = 0; spoke < SPOKES; spoke++) {
      double radians = spoke * SPOKE_RADIANS;
      double along = dx * GameMath.cos(radians) + dy * GameMath.sin(radians);
      double halfChordSquared = Blast.RADIUS * Blast.RADIUS - (dx * dx + dy * dy - along * along);
      if (along > 0 && halfChordSquared > 0) {
        double entry = along - Math.sqrt(halfChordSquared);
        heights[spoke] = Math.min(heights[spoke], Math.max(entry, radius * CORE));
      }
    }
  }
}
