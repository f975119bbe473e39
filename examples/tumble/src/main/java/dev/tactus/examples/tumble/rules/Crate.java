package dev.tactus.examples.tumble.rules;

import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** A box with sides of one metre. */
public final class Crate extends Solid {
  private static final double STEADY_SPEED = 0.4;
  private static final int STEADY_TICKS = 10;

  boolean held;
  private int steadyTicks;

  Crate(double x, double y) {
    super(x, y);
    addFixture(Geometry.createSquare(1), 1, 0.8, 0);
    setMass(MassType.NORMAL);
  }

  public boolean isHeld() {
    return held;
  }

  /** Returns whether it has lain still for a moment. */
  public boolean isSteady() {
    return steadyTicks >= STEADY_TICKS;
  }

  void noteMotion() {
    boolean still = !held && getLinearVelocity().getMagnitude() < STEADY_SPEED;
    steadyTicks = still ? Math.min(STEADY_TICKS, steadyTicks + 1) : 0;
  }

  void fallFromTheSky(double x) {
    getTransform().identity();
    translate(x, Harbour.HEIGHT + 1);
    setLinearVelocity(0, 0);
    setAngularVelocity(0);
    setAtRest(false);
  }
}
