package dev.tactus.examples.orbit.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.examples.orbit.rules.Beam;
import dev.tactus.examples.orbit.rules.Blast;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestRoom;
import org.junit.jupiter.api.Test;

class OrbitHostTest {
  @Test
  void peersAgree() {
    Determinism.check(Matches.of(OrbitHost.HOSTED).count(15).ticks(600));
  }

  @Test
  void clientsConvergeOverAFaultyNetwork() {
    Simulator.of(OrbitHost.HOSTED).check(1, 5);
  }

  @Test
  void botsPlayToAWinAndEveryPeerSeesTheSameHits() {
    var room = TestRoom.of(OrbitHost.HOSTED);
    var spectator = room.watch();
    var ann = room.join("Ann");
    ann.addBot();
    ann.addBot();
    room.advanceUntil(space -> space.result() != null, 10_000);
    room.advanceSeconds(1);

    assertThat(room.state().result().winners()).isNotEmpty().doesNotContain(ann.id());
    assertThat(spectator.effects())
        .isEqualTo(ann.effects())
        .anyMatch(effect -> effect instanceof Blast blast && blast.hits() > 0)
        .anyMatch(effect -> effect instanceof Beam beam && beam.hit());
  }
}
