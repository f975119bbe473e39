package dev.tactus.client.spi;

/** A delay that changes gradually, so that the picture which it delays keeps an even pace. */
final class Slew {
  /** The share of real time by which the delay may change. */
  private static final double SHARE = 0.1;

  double ticks = Double.NaN;
  private double lastTime;

  /** Moves towards {@code wantedTicks} as far as the time since the last call allows. */
  double follow(double wantedTicks, double time) {
    double reach = SHARE * Math.abs(time - lastTime);
    // After a time that is NaN, so is the reach, and the delay starts afresh.
    double slewed = ticks + Math.max(-reach, Math.min(reach, wantedTicks - ticks));
    ticks = Double.isNaN(slewed) ? wantedTicks : slewed;
    lastTime = time;
    return ticks;
  }
}
