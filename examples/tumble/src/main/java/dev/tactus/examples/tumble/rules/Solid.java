package dev.tactus.examples.tumble.rules;

import org.dyn4j.dynamics.Body;

/** A body that knows its place in metres, from the water at the harbour's left edge. */
public class Solid extends Body {
  Solid(double x, double y) {
    translate(x, y);
  }

  public final double x() {
    return getTransform().getTranslationX();
  }

  public final double y() {
    return getTransform().getTranslationY();
  }
}
