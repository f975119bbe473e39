package dev.tactus.client.spi;

/** Finds how far behind the arrival time other players' inputs are all known. */
final class OthersDelay {
  private static final double MIN_MARGIN_MILLIS = 10;

  /** A frame that is later than this met a stall, which no delay should try to cover. */
  private static final double MAX_MARGIN_MILLIS = 150;

  /** The share of real time by which a late frame is forgotten. */
  private static final double DECAY = 0.01;

  private final Slew delay = new Slew();
  private final double ticksPerMilli;
  private double neededTicks;
  private double shownTime = Double.NaN;

  OthersDelay(int ticksPerSecond) {
    ticksPerMilli = ticksPerSecond / 1_000.0;
  }

  /** Another player's input for {@code tick} has come. */
  void heardOf(int tick) {
    // What was drawn after the tick before it has turned out wrong.
    double lateTicks = shownTime - (tick - 1);
    neededTicks = lateTicks > neededTicks ? lateTicks : neededTicks;
  }

  /** Returns the time at which to draw other players, or NaN if the arrival time is. */
  double timeAt(double arrivalTime, int roundTripMillis) {
    double passed = arrivalTime - shownTime;
    shownTime = arrivalTime;
    double least = 1 + (roundTripMillis + MIN_MARGIN_MILLIS) * ticksPerMilli;
    double most = 1 + (roundTripMillis + MAX_MARGIN_MILLIS) * ticksPerMilli;
    neededTicks = Math.max(least, Math.min(most, neededTicks - (passed > 0 ? DECAY * passed : 0)));
    return arrivalTime - delay.follow(neededTicks, arrivalTime);
  }
}
