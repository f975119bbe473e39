package dev.tactus.benchmarks.micro;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Times contenders in turns and by the thread's CPU, so that a busy machine does not decide a
 * ratio.
 */
final class Turns {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private Turns() {}

  /** Returns the microseconds that one call of each took, in its best of {@code rounds} batches. */
  static Map<String, Double> bestMicros(Map<String, Runnable> contenders, int rounds, int batch) {
    Map<String, Double> best = new LinkedHashMap<>();
    for (int round = 0; round < rounds; round++) {
      contenders.forEach(
          (name, call) -> {
            long start = THREADS.getCurrentThreadCpuTime();
            for (int at = 0; at < batch; at++) {
              call.run();
            }
            long nanos = THREADS.getCurrentThreadCpuTime() - start;
            best.merge(name, Math.round(nanos / 100.0 / batch) / 10.0, Math::min);
          });
    }
    return best;
  }
}
