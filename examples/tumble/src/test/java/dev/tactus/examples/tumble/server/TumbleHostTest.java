package dev.tactus.examples.tumble.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.examples.tumble.rules.Commotion;
import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.rules.Tumble;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestRoom;
import org.junit.jupiter.api.Test;

class TumbleHostTest {
  @Test
  void peersAgree() {
    Determinism.check(Matches.of(TumbleHost.HOSTED).count(2).ticks(120));
  }

  @Test
  void clientsConvergeOverAFaultyNetwork() {
    Simulator.of(TumbleHost.HOSTED).withTicks(150).check(1, 1);
  }

  @Test
  void aBotStacksCratesAndBeatsAPlayerWhoDoesNothing() {
    var room = TestRoom.of(TumbleHost.HOSTED, new Tumble.Options(35), 1);
    var ann = room.join("Ann");
    ann.addBot();
    room.advanceSeconds(36);

    Harbour end = room.state();
    var bot = end.drones.get(1);
    assertThat(end.result().winners()).containsExactly(bot.pilot);
    assertThat(end.crates).anyMatch(crate -> bot.pier.worthOf(crate) >= 2);
    assertThat(ann.effects()).anyMatch(it -> ((Commotion) it).kind() == Commotion.Kind.GRAB);
  }
}
