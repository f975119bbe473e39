package dev.tactus.examples.tanks.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.room.HostedGame;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestRoom;
import org.junit.jupiter.api.Test;

class TanksHostTest {
  private final HostedGame<Battle, Order> hosted = TanksHost.hosted(TiledMap.bundled());

  @Test
  void peersAgree() {
    Determinism.check(Matches.of(hosted).count(15).ticks(2_000));
  }

  @Test
  void clientsConvergeOverAFaultyNetwork() {
    Simulator.of(hosted).check(1, 5);
  }

  @Test
  void theBotFindsAndBeatsAPlayerWhoOnlyPasses() {
    var room = TestRoom.of(hosted);
    var ann = room.join("Ann");
    ann.addBot();
    for (int second = 0; second < 300 && room.state().result() == null; second++) {
      ann.send(new Order.EndTurn());
      room.advanceSeconds(1);
    }

    assertThat(room.state().result().winners()).hasSize(1).doesNotContain(ann.id());
  }
}
