package dev.tactus.simulator;

/**
 * How one simulated match went.
 *
 * @param failure the first thing that went wrong, or empty
 * @param simulatedMillis the virtual time that passed
 * @param faults how many were injected, not counting delay, jitter and drift
 * @param appliedInputs how many inputs reached the log
 * @param digest a hash of every message and the time of its delivery
 */
public record SimulatedRun(
    long seed, String failure, long simulatedMillis, int faults, int appliedInputs, long digest) {
  /** Returns whether nothing went wrong. */
  public boolean held() {
    return failure.isEmpty();
  }
}
