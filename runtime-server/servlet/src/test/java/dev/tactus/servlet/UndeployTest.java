package dev.tactus.servlet;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lobby.User;
import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Host;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated
class UndeployTest {
  @Test
  void aServletThatWasDestroyedLeavesNoThreadRunning() {
    List<Thread> ofOtherTests = running();

    try (Host host =
        Jetty.host(config -> config.authenticator(login -> completedFuture(User.guest("Ada"))))) {
      Dialer.SOCKET_IO.open(host.address(), Map.of()).join("room");
      assertThat(running()).extracting(Thread::getName).contains("tactus-lobby");
    }

    assertThat(running()).isSubsetOf(ofOtherTests);
  }

  private static List<Thread> running() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("tactus-"))
        .toList();
  }
}
