package dev.tactus.benchmarks.load;

import java.io.IOException;

/** The most rooms that a server held on one core, and the median delay at that many. */
record Capacity(int rooms, double medianLatencyMillis) {
  private static final double STEP = 1.07;
  private static final int MAX_ROOMS = 1_200;

  /** A server whose ticks are on time but whose frames queue up holds nothing. */
  private static final double MAX_P99_LATENCY_MILLIS = 150;

  /** Adds rooms until two samples in a row are late, or slower than {@code maxMedianMillis}. */
  static Capacity of(Trial trial, int rooms, int seconds, double maxMedianMillis)
      throws IOException, InterruptedException {
    var held = new Capacity(0, 0);
    for (int failures = 0; failures < 2 && rooms <= MAX_ROOMS; ) {
      ServerProcess.Ticks before = trial.server.ticks();
      Sample sample = trial.sample(seconds);
      double punctual = trial.server.ticks().punctualShareSince(before);
      System.err.printf("  %d rooms: %.1f%% of ticks on time, %s%n", rooms, 100 * punctual, sample);
      failures++;
      if (punctual >= 0.99
          && sample.p99LatencyMillis() <= MAX_P99_LATENCY_MILLIS
          && sample.medianLatencyMillis() <= maxMedianMillis) {
        failures = 0;
        held = new Capacity(rooms, sample.medianLatencyMillis());
        rooms = (int) (rooms * STEP);
        trial.growTo(rooms);
        // New clients ping often at first.
        trial.sample(2);
      }
    }
    return held;
  }
}
