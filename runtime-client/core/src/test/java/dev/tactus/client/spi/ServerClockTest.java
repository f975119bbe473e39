package dev.tactus.client.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ServerClockTest {
  private static final double LINK_MILLIS = 40;
  private static final int PINGS = 30;

  @Property(tries = 200, seed = "1")
  void aServerThatReadsEveryFewMillisecondsMakesInputsNeitherLateNorMuchEarlier(@ForAll long seed) {
    var random = new Random(seed);
    var clock = new ServerClock();
    for (int ping = 0; ping < PINGS; ping++) {
      double sentMillis = 1_000.0 * ping;
      clock.sample(sentMillis, sentMillis + LINK_MILLIS + 4 * random.nextDouble(), 4, 0);
    }

    double nowMillis = 1_000.0 * PINGS;
    assertThat(clock.roomMillis(nowMillis, 0) - nowMillis).isBetween(LINK_MILLIS, LINK_MILLIS + 5);
  }
}
