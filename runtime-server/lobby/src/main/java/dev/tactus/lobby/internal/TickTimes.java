package dev.tactus.lobby.internal;

import java.util.List;
import java.util.stream.LongStream;

/** How long a room's latest ticks took. */
final class TickTimes {
  private static final int KEPT = 120;

  private final int[] micros = new int[KEPT];
  private long count;

  void add(long nanos) {
    micros[(int) (count++ % KEPT)] = (int) (nanos / 1_000);
  }

  List<Integer> micros() {
    return LongStream.range(Math.max(0, count - KEPT), count)
        .mapToObj(at -> micros[(int) (at % KEPT)])
        .toList();
  }
}
