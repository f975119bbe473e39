package dev.tactus.client.spi;

/**
 * Keeps rollbacks within a frame. If they take too long, the picture runs less far ahead of the
 * server, so each has fewer ticks to redo. Inputs still ask for the earliest tick that they can
 * reach, and so show that much later.
 */
final class RollbackBudget {
  /** Half of a frame at 60 Hz. */
  private static final double BUDGET_MILLIS = 8;

  /** So that a rollback still has a step to time, and can find that steps have become cheaper. */
  private static final double MIN_TICKS = 1.5;

  private static final int SECONDS_REMEMBERED = 2;

  private final Slew delay = new Slew();
  private final int ticksPerSecond;
  private double stepMillis;
  private double wantedDelayTicks;
  private double rolledBackTime;

  RollbackBudget(int ticksPerSecond) {
    this.ticksPerSecond = ticksPerSecond;
  }

  /** Returns by how much the picture stays behind {@code arrivalTime}. */
  double delayTicks(double arrivalTime) {
    boolean recent = arrivalTime - rolledBackTime < SECONDS_REMEMBERED * ticksPerSecond;
    return delay.follow(recent ? wantedDelayTicks : 0, arrivalTime);
  }

  /** Returns whether a rollback of {@code ticks} would take more than a whole frame. */
  boolean isFarExceededBy(int ticks) {
    return ticks > 2 * affordableTicks();
  }

  /** The picture stands still, and is by now {@code delayTicks} behind. */
  void standBack(double delayTicks) {
    delay.ticks = delayTicks;
  }

  /** Notes a rollback to {@code confirmedTick}, which ran {@code steps} in {@code millis}. */
  void rolledBack(int confirmedTick, double arrivalTime, int steps, double millis) {
    if (steps > 0) {
      // It rises by a bounded step, so that a pause of the collector or cold code counts for
      // little.
      stepMillis += Math.min((millis / steps - stepMillis) / 4, stepMillis / 2 + 0.05);
    }
    double leadTicks = Math.min(arrivalTime - confirmedTick, steps + 1 + delay.ticks);
    wantedDelayTicks = Math.max(0, leadTicks - affordableTicks());
    rolledBackTime = arrivalTime;
  }

  private double affordableTicks() {
    return Math.max(MIN_TICKS, BUDGET_MILLIS / stepMillis);
  }
}
