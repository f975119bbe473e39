package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.GameMath;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Position;
import dev.tactus.engine.Trail;

/** A player's ape, which stands somewhere on a planet. */
public final class Ape {
  public static final double RADIUS = 12;
  public static final int RELOAD_TICKS = 45;

  private static final double WALK_PIXELS_A_TICK = 1.6;

  /** Half a second: the oldest view that a zap is judged by. */
  private static final int TRAIL_TICKS = 15;

  public final PlayerId player;
  public int points;

  /** An index into {@link Space#planets}. */
  public int planet;

  /** The direction from the planet's centre to the ape. */
  public double radians;

  /** From -1 to 1, and positive for clockwise. */
  public double walking;

  public double x;
  public double y;
  public Trail trail = new Trail(TRAIL_TICKS, place());
  public int throwsMade;
  public int reloadedAtTick;
  public int rechargedAtTick;
  public int stunnedUntilTick;
  public int shieldedUntilTick;

  Ape(PlayerId player) {
    this.player = player;
  }

  public Position place() {
    return new Position(x, y);
  }

  public double distanceTo(Banana banana) {
    double dx = banana.x - x;
    double dy = banana.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  void walk(Planet ground, int tick) {
    double pixels = tick < stunnedUntilTick ? 0 : walking * WALK_PIXELS_A_TICK;
    radians = (radians + pixels / ground.heightAt(radians)) % (2 * Math.PI);
    standOn(ground);
    trail.add(tick, place());
  }

  /** Begins a new trail, so that nobody sees it slide there. */
  void appearOn(Planet ground) {
    standOn(ground);
    trail = new Trail(TRAIL_TICKS, place());
  }

  private void standOn(Planet ground) {
    double height = ground.heightAt(radians) + RADIUS;
    x = ground.x + height * GameMath.cos(radians);
    y = ground.y + height * GameMath.sin(radians);
  }
}
