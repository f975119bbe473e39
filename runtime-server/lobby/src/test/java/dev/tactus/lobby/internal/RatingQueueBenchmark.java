package dev.tactus.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.room.Matchmaking;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** Prints the CPU time of matching 10,000 queued players. Run it by name. */
class RatingQueueBenchmark {
  @Test
  void tenThousandPlayers() {
    for (int[] shape : new int[][] {{2, 5}, {2, 1}, {25, 4}}) {
      var queue = RatingQueueTest.crowd(Matchmaking.ofTeams(shape[0], shape[1]), 10_000, 1);
      long startNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      int matches = queue.form(0).size();
      long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - startNanos;
      System.out.printf(
          "%d teams of %d: %d players matched in %d ms%n",
          shape[0], shape[1], matches * shape[0] * shape[1], nanos / 1_000_000);
      assertThat(matches).isPositive();
    }
  }
}
