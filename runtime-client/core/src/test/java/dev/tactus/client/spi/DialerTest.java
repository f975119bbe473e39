package dev.tactus.client.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DialerTest {
  private final Dialer dialer = new Dialer("home", 0);

  @Test
  void aSuccessorThatWasNotReadyIsTriedAgainAfterItsPredecessorHasGone() {
    dialer.succeeded();
    dialer.failed("heir", 0);
    dialer.failed("home", 0);

    assertThat(nextAttempts(4)).containsExactly("heir", "home", "heir", "home");
  }

  @Test
  void aLostLinkIsRedialledWhereTheRoomWasFound() {
    dialer.failed("owner", 0);
    dialer.succeeded();

    assertThat(nextAttempts(2)).containsExactly("home", "owner");
  }

  @Test
  void theFallbacksComeFirstAndOnlyTheLatestRedirectsAreKept() {
    IntStream.range(0, 100).forEach(node -> dialer.failed("node-" + node, 0));
    dialer.succeeded();
    dialer.fallBackOn(List.of("spare"));

    assertThat(nextAttempts(5)).containsExactly("spare", "home", "node-99", "node-98", "spare");
  }

  private List<String> nextAttempts(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            attempt -> {
              dialer.failed("", 0);
              return dialer.address();
            })
        .toList();
  }
}
