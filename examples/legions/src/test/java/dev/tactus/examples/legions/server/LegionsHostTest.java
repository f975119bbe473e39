package dev.tactus.examples.legions.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.examples.legions.rules.Tidings;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestRoom;
import org.junit.jupiter.api.Test;

class LegionsHostTest {
  @Test
  void peersAgree() {
    Determinism.check(Matches.of(LegionsHost.HOSTED).count(2).ticks(200));
  }

  @Test
  void clientsConvergeOverAFaultyNetwork() {
    Simulator.of(LegionsHost.HOSTED).withTicks(200).check(1, 1);
  }

  @Test
  void aBotTakesFortsAndBeatsAPlayerWhoDoesNothing() {
    var room = TestRoom.of(LegionsHost.HOSTED, new Legions.Options(30), 1);
    var ann = room.join("Ann");
    ann.addBot();
    room.advanceSeconds(45);

    Campaign end = room.state();
    assertThat(end.result().winners()).containsExactly(end.armies.get(1).general);
    assertThat(ann.effects()).anyMatch(it -> ((Tidings) it).kind() == Tidings.Kind.FORT_TAKEN);
  }
}
