package dev.tactus.lan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ElectionTest {
  @Test
  void theLongestSeatedCandidateWithinReachWins() {
    Status second = desktop(2, Role.CANDIDATE, 0, 0);
    Status third = desktop(3, Role.CANDIDATE, 0, 0);
    assertThat(Election.isWonBy(second, List.of(third, desktop(1, Role.BYSTANDER, 0, 0)))).isTrue();
    assertThat(Election.isWonBy(third, List.of(second))).isFalse();
    assertThat(Election.isWonBy(third, List.of())).isTrue();
  }

  @Test
  void nobodyTakesOverWhileAnotherDesktopHearsTheHost() {
    Status follower = desktop(2, Role.FOLLOWER, 0, 0);
    assertThat(Election.isWonBy(desktop(1, Role.CANDIDATE, 0, 0), List.of(follower))).isFalse();
    assertThat(Election.isWonBy(follower, List.of())).isFalse();
  }

  @Test
  void ofTwoHostsTheOneWithMoreFollowersStaysAndThenTheNewer() {
    Status followed = desktop(0, Role.HOST, 0, 1);
    Status newer = desktop(1, Role.HOST, 1, 0);
    assertThat(Election.hostAmong(List.of(newer, followed))).contains(followed);
    assertThat(Election.hostAmong(List.of(desktop(0, Role.HOST, 0, 0), newer))).contains(newer);
  }

  @Test
  void onlyPlayThatWentOnBesideTheKeptGameCountsAsAbandoned() {
    var old = new Timeline(1, 0);
    var successor = new Timeline(2, 100);

    assertThat(old.wentOnBeside(successor, 150)).isTrue();
    assertThat(old.wentOnBeside(successor, 90)).isFalse();
    assertThat(old.wentOnBeside(old, 150)).isFalse();
    assertThat(Timeline.NONE.wentOnBeside(successor, 150)).isFalse();
  }

  private static Status desktop(int player, Role role, int epoch, int followers) {
    var peer = new Peer(player, "127.0.0.1", 1, 2);
    return new Status(
        "game", 1, "title", peer, role, epoch, Timeline.NONE, 0, 8, followers, List.of(), null);
  }
}
