package dev.tactus.examples.tumble.rules;

import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** Fixed ground, which stands in the water. */
public final class Pier extends Solid {
  public static final double TOP = 2;

  public final double width;

  Pier(double x, double width) {
    super(x, 0);
    this.width = width;
    addFixture(Geometry.createRectangle(width, 2 * TOP), 1, 0.9, 0);
    setMass(MassType.INFINITE);
  }

  public boolean isUnder(Crate crate) {
    return Math.abs(crate.x() - x()) < width / 2 + 0.3 && crate.y() > TOP;
  }

  /** Returns the points that a crate earns here each second: 1 in the bottom row, then 2... */
  public int worthOf(Crate crate) {
    return crate.isSteady() && isUnder(crate) ? 1 + (int) (crate.y() - TOP) : 0;
  }
}
