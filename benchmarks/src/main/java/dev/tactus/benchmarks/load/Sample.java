package dev.tactus.benchmarks.load;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** What one stretch of play cost. */
record Sample(
    double cpuMillisPerRoomSecond,
    double bytesPerClientSecond,
    double medianLatencyMillis,
    double p99LatencyMillis,
    double missedTickShare) {

  static Sample medianOf(List<Sample> samples) {
    return new Sample(
        median(samples, Sample::cpuMillisPerRoomSecond),
        median(samples, Sample::bytesPerClientSecond),
        median(samples, Sample::medianLatencyMillis),
        median(samples, Sample::p99LatencyMillis),
        median(samples, Sample::missedTickShare));
  }

  private static double median(List<Sample> samples, ToDoubleFunction<Sample> figure) {
    return quantile(samples.stream().map(figure::applyAsDouble).toList(), 0.5);
  }

  static double quantile(List<Double> values, double share) {
    return values.stream()
        .sorted()
        .skip((long) (share * values.size()))
        .findFirst()
        .orElse(Double.POSITIVE_INFINITY);
  }

  @Override
  public String toString() {
    return ("%.2f CPU ms a room-second, %.0f bytes a client-second, %.1f ms to a screen"
            + " (99%%: %.1f), %.2f%% of inputs late")
        .formatted(
            cpuMillisPerRoomSecond,
            bytesPerClientSecond,
            medianLatencyMillis,
            p99LatencyMillis,
            100 * missedTickShare);
  }
}
