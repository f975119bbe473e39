package dev.tactus.examples.orbit.browser;

import dev.tactus.browser.Pointer;
import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Ape;
import org.jspecify.annotations.Nullable;

/** What one player of this page holds: keys, sticks and the pointer. Nobody else sees it. */
final class Hands {
  private static final double FULL_FORCE_PIXELS = 160;
  private static final double FULL_FORCE_SECONDS = 1.2;
  private static final double TILT_RADIANS_A_SECOND = 2;

  /** Where the pointer is held, if it is. */
  @Nullable Pointer target;

  /** Which way the keys are turning the aim: -1, 0 or 1. */
  int tilting;

  /** Where the right stick points, if it is pushed. */
  @Nullable Double stickRadians;

  boolean charging;

  private double tiltRadians;
  private double charge;
  private double lastSeconds;

  void advance(double seconds) {
    double elapsed = seconds - lastSeconds;
    lastSeconds = seconds;
    tiltRadians += tilting * TILT_RADIANS_A_SECOND * elapsed;
    tiltRadians = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, tiltRadians));
    charge = charging ? Math.min(1, charge + elapsed / FULL_FORCE_SECONDS) : 0;
  }

  boolean isAiming() {
    return charging || target != null || stickRadians != null;
  }

  Action.Throw aimOf(Ape ape) {
    if (target == null) {
      double radians = stickRadians != null ? stickRadians : ape.radians + tiltRadians;
      return towards(Math.cos(radians), Math.sin(radians), charge);
    }
    double dx = target.x() - ape.x;
    double dy = target.y() - ape.y;
    return towards(dx, dy, Math.min(1, Math.sqrt(dx * dx + dy * dy) / FULL_FORCE_PIXELS));
  }

  private static Action.Throw towards(double dx, double dy, double force) {
    return new Action.Throw(Math.atan2(dy, dx), force);
  }
}
