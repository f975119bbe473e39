package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.GameClient;
import dev.tactus.engine.Phase;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Win;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a room does, and says, about players who are away. */
class AttendanceTest {
  private final Table table = new Table();
  private final Guest first = table.join();
  private final Guest second = table.join();

  @Test
  void onlyALongAbsenceHandsTheHostsPowerOver() {
    goAway(first, 40_000);
    second.submit(GameClient::addBot);
    table.run(10_000);
    assertThat(second.status().host()).isEqualTo(first.id());
    assertThat(second.reasons()).containsExactly("Only the host can do that.");

    table.run(10_000);
    assertThat(second.status().host()).isEqualTo(second.id());
    table.run(30_000);
    assertThat(second.status().host()).isEqualTo(first.id());
  }

  @Test
  void everyoneKnowsTheTickInWhichAnAbsentPlayerLosesTheSeat() {
    goAway(first, 100_000);
    int tick = table.join().status().heldUntilTick().get(first.id());
    assertThat(second.status().heldUntilTick()).containsOnly(Map.entry(first.id(), tick));

    while (table.server().player(first.id()) != null) {
      table.run(10);
    }
    assertThat(table.server().tick()).isEqualTo(tick);
    table.run(100);
    assertThat(second.status().heldUntilTick()).isEmpty();
  }

  @Test
  void aRematchWaitsForTheOnlyOpponent() {
    first.send(new Add(100));
    first.send(new Win());
    goAway(second, 20_000);
    first.submit(GameClient::rematch);
    table.run(30_000);
    assertThat(table.server().phase()).isEqualTo(Phase.FINISHED);

    second.submit(GameClient::rematch);
    table.run(500);
    assertThat(table.server().phase()).isEqualTo(Phase.RUNNING);
  }

  private void goAway(Guest guest, double millis) {
    guest.sim.cut(0, 0);
    guest.sim.stallMillis(millis);
    table.run(500);
  }
}
