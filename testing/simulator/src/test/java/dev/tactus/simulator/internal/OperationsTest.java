package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.Order;
import dev.tactus.simulator.internal.Tally.Move;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Whoever adds an operation or a fault must have the simulator perform it, or this fails. */
class OperationsTest {
  @Test
  void everyKindOfOrderMessageSubmissionAndFaultIsPerformed() {
    HostedGame<Tally, Move> hosted =
        HostedGame.of(
                Tally.game()
                    .players(2, 6)
                    .startedByHost()
                    .localPlayers(2)
                    .continuous(Tally.Add.class)
                    .build())
            .withBots(() -> (tally, me, controls) -> controls.send(new Tally.Add(1)))
            .withStandIns()
            .withChat();
    Set<Object> performed = new HashSet<>();
    for (int seed = 0; seed < 40; seed++) {
      var scenario = new Scenario<>(hosted, 6, 900, seed);
      assertThat(scenario.play().failure()).as("seed %d", seed).isEmpty();
      performed.addAll(scenario.performed);
    }
    assertThat(performed)
        .containsAll(List.of(Order.class.getPermittedSubclasses()))
        .containsAll(List.of(ClientMessage.class.getPermittedSubclasses()))
        .containsAll(List.of(Submit.Kind.values()))
        .containsAll(List.of(ServerFaults.Fault.values()));
  }
}
