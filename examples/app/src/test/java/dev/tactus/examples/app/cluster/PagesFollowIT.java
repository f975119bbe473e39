package dev.tactus.examples.app.cluster;

import static dev.tactus.examples.app.cluster.NodeProcess.EVENTUALLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.redis.fixture.RedisServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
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
  private Process nginx;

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
    if (nginx != null) {
      nginx.destroy();
      nginx.onExit().join();
    }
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
    String balancer = startNginx();
    first.start(balancer + "/node1");
    second.start(balancer + "/node2");
    pagesFollow(balancer, balancer);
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
        page.await("tactus.status().connected && tactus.status().checkedTick > arguments[0]", goal);
        assertThat(page.status().get("desyncs")).isEqualTo(0L);
      }
      assertThat(pages).<Object>map(it -> it.status().get("player")).isEqualTo(seats);
    }
  }

  private String startNginx() throws IOException {
    int port = NodeProcess.freePort();
    String manual = Files.readString(Path.of("../../docs/cluster.md"));
    int start = manual.indexOf("```nginx") + "```nginx".length();
    String documented =
        manual
            .substring(start, manual.indexOf("```", start))
            .replace("10.0.0.1:8080", "127.0.0.1:" + first.port)
            .replace("10.0.0.2:8080", "127.0.0.1:" + second.port)
            .replace("listen 80;", "listen 127.0.0.1:" + port + ";");
    Path config = folder.resolve("nginx.conf");
    Files.writeString(
        config,
        """
        daemon off; master_process off; pid nginx.pid; events {}
        http {
          access_log off; client_body_temp_path temp; proxy_temp_path temp;
          fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
          %s
        }
        """
            .formatted(documented));
    try {
      nginx =
          new ProcessBuilder(
                  "nginx", "-p", folder + "/", "-e", "nginx.log", "-c", config.toString())
              .start();
    } catch (IOException missing) {
      assumeTrue("true".equals(System.getenv("CI")), "nginx is not installed");
      throw missing;
    }
    EVENTUALLY
        .ignoreExceptions()
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    return "http://127.0.0.1:" + port;
  }
}
