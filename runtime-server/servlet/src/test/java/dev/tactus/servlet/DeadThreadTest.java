package dev.tactus.servlet;

import dev.tactus.server.fixture.ThreadDeaths;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeadThreadTest {
  @ParameterizedTest
  @ValueSource(strings = {"tactus-loop", "tactus-store-writer"})
  void aServerThatHasLostAThreadSaysSoAndStillStops(String thread) {
    ThreadDeaths.assertThatItReportsTheDeathOf(thread, Jetty::host);
  }
}
