package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.GameMath;
import dev.tactus.engine.PlayerId;
import java.util.List;

/** A banana in flight. Bots and the aiming line fly one of their own to see where it would go. */
public final class Banana {
  public static final double RADIUS = 4;
  public static final int LIFE_TICKS = 210;

  // In pixels and ticks. Every planet pulls equally hard at its own surface.
  private static final double SURFACE_GRAVITY = 0.2;
  private static final double MIN_SPEED = 2.5;
  private static final double MAX_SPEED = 7.5;

  public final PlayerId thrower;

  /** Tells it from its thrower's others. */
  public int number;

  public double x;
  public double y;
  public double vx;
  public double vy;
  public int ageTicks;

  Banana(PlayerId thrower) {
    this.thrower = thrower;
  }

  public static Banana thrown(Ape ape, Action.Throw aim) {
    var banana = new Banana(ape.player);
    double speed = MIN_SPEED + aim.force() * (MAX_SPEED - MIN_SPEED);
    banana.number = ape.throwsMade;
    banana.x = ape.x;
    banana.y = ape.y;
    banana.vx = speed * GameMath.cos(aim.radians());
    banana.vy = speed * GameMath.sin(aim.radians());
    return banana;
  }

  /** Moves by one tick, under the pull of every planet. */
  public void fly(List<Planet> planets) {
    for (Planet planet : planets) {
      double dx = planet.x - x;
      double dy = planet.y - y;
      double distance = Math.sqrt(dx * dx + dy * dy);
      // Inside a crater the pull grows no further, or a deep one would be a catapult.
      double falloff = Math.min(1, planet.radius / distance);
      double pull = SURFACE_GRAVITY * falloff * falloff;
      vx += pull * dx / distance;
      vy += pull * dy / distance;
    }
    x += vx;
    y += vy;
    ageTicks++;
  }
}
