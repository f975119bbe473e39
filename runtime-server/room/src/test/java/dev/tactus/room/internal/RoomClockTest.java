package dev.tactus.room.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RoomClockTest {
  private static final long MILLI = 1_000_000;

  @Test
  void ticksKeepTheirPhaseWheneverTheClockStartsOrStartsAgain() {
    var clock = new RoomClock(10, 0.25, 1, 1_030 * MILLI);
    assertThat(clock.deadlineNanos(1)).isEqualTo(1_125 * MILLI);

    clock.stall();
    clock.endStall(2_010 * MILLI);

    assertThat(clock.deadlineNanos(2)).isEqualTo(2_125 * MILLI);
  }
}
