package dev.tactus.endtoend.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.endtoend.Nginx;
import dev.tactus.redis.fixture.RedisServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pages in a real Chromium follow their room from a killed node to the other. */
class PagesFollowIT {
  @AutoClose private static Browser browser;

  @TempDir Path folder;
  @AutoClose private RedisServer redis;
  private NodeProcess first;
  private NodeProcess second;

  @BeforeAll
  static void startBrowser() {
    browser = Browser.chromium();
  }

  @BeforeEach
  void startRedis() {
    redis = new RedisServer(folder);
    first = new NodeProcess(folder, redis.uri());
    second = new NodeProcess(folder, redis.uri());
  }

  @AfterEach
  void stopAll() {
    if (first != null) {
      first.kill();
      second.kill();
    }
  }

  @Test
  void withoutALoadBalancer() throws IOException {
    first.start();
    second.start();
    pagesFollow(first.address, second.address);
  }

  @Test
  void behindTheLoadBalancerThatTheManualDescribes() throws IOException {
    try (Nginx nginx = Nginx.balancing(first.port, second.port, folder)) {
      first.start("--advertise", nginx.address() + "/node1");
      second.start("--advertise", nginx.address() + "/node2");
      pagesFollow(nginx.address(), nginx.address());
    }
  }

  private void pagesFollow(String oneSite, String otherSite) throws IOException {
    first.awaitReady();
    second.awaitReady();
    try (var opener = new Witness(first.address, "pit", new HashMap<>());
        Page one = browser.open(oneSite + "/snake/?room=pit&name=Ada").awaitPlaying();
        Page other =
            browser
                .open(otherSite + "/snake/?room=pit&name=Bo&transport=socketio")
                .awaitPlaying()) {
      List<Page> pages = List.of(one, other);
      List<Object> seats = pages.stream().<Object>map(it -> it.status().get("player")).toList();
      first.kill();
      int goal = opener.status().confirmedTick() + 45;
      for (Page page : pages) {
        // Once every snake has crashed the game sleeps, and no hash comes. Space begins again.
        page.await(
            """
            ['keydown', 'keyup'].forEach(type => dispatchEvent(new KeyboardEvent(type, {code: 'Space'})))
              || tactus.status().connected && tactus.status().checkedTick > arguments[0]\
            """,
            goal);
        assertThat(page.status().get("desyncs")).isEqualTo(0L);
      }
      assertThat(pages).<Object>map(it -> it.status().get("player")).isEqualTo(seats);
    }
  }
}
