package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import dev.tactus.processor.sample.Worlds;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class CopyAllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** The least of several tries, because the compiler and class loading allocate now and then. */
  private static long bytesAllocated(Runnable action) {
    long least = Long.MAX_VALUE;
    for (int tries = 0; tries < 5; tries++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      action.run();
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  @Test
  void copyingIntoAStateOfTheSameFormAllocatesNothing() {
    for (int seed = 0; seed < 20; seed++) {
      World from = Worlds.of(seed);
      World into = Worlds.of(seed + 1);

      assertThat(bytesAllocated(() -> WorldCodec.INSTANCE.copyInto(from, into))).isZero();
      assertThat(bytesAllocated(() -> WorldCodec.INSTANCE.copyInto(from, null))).isPositive();
    }
  }
}
