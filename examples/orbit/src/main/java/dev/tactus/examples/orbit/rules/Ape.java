package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.GameMath;
import dev.tactus.engine.PlayerId;

/** A player's ape, which stands somewhere on a planet. */
public final class Ape {
  public static final double RADIUS = 12;
  public static final int RELOAD_TICKS = 45;

  private static final double WALK_PIXELS_A_TICK = 1.6;

  public final PlayerId player;
  public int points;

  /** An index into {@link Space#planets}. */
  public int planet;

  /** The direction from the planet's centre to the ape. */
  public double radians;

  /** 1 for clockwise, -1 for anticlockwise and 0 for standing. */
  public int walking;

  public double x;
  public double y;
  public int reloadedAtTick;
  public int shieldedUntilTick;

  Ape(PlayerId player) {
    this.player = player;
  }

  public double distanceTo(Banana banana) {
    double dx = banana.x - x;
    double dy = banana.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  void walk(Planet ground) {
    radians = (radians + walking * WALK_PIXELS_A_TICK / ground.heightAt(radians)) % (2 * Math.PI);
    standOn(ground);
  }

  void standOn(Planet ground) {
    double height = ground.heightAt(radians) + RADIUS;
    x = ground.x + height * GameMath.cos(radians);
    y = ground.y + height * GameMath.sin(radians);
  }
}
