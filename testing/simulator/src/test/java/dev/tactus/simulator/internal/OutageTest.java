package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientStatus.State;
import dev.tactus.engine.spi.Header;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Nap;
import dev.tactus.simulator.internal.Tally.Win;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Time in which nobody could play is charged to no seat, no turn and no room. */
class OutageTest {
  private final Table table = new Table();

  @Test
  void aSeatOutlastsAStoreThatIsAwayForLongerThanItsGrace() {
    Guest dropped = table.join();
    table.join();
    table.world.store.stallMillis(130_000);
    dropped.sim.cut(0, 0);
    table.run(129_000);
    assertThat(dropped.status().detail()).contains("storage");

    table.run(10_000);
    assertThat(dropped.status().state()).isEqualTo(State.CONNECTED);
    assertThat(table.server().presence).doesNotContain("left 0");
    table.world.finish();
  }

  @Test
  void aNewcomerIsToldPromptlyThatTheStoreIsAwayAndLeavesNoSeat() {
    table.join();
    table.world.store.stallMillis(30_000);
    Guest newcomer = table.invite(table.world.newcomer(), Conditions.NEARBY);
    table.run(1_500);
    assertThat(newcomer.status().detail()).contains("storage");

    table.run(35_000);
    assertThat(newcomer.status().state()).isEqualTo(State.CLOSED);
    assertThat(newcomer.status().detail()).contains("storage");
    assertThat(table.server().players()).hasSize(1);
  }

  @Test
  void playersWhoComeBackLateAfterARestartPlayOn() {
    List<Guest> guests = List.of(table.join(), table.join());
    table.world.crash(100);
    guests.forEach(guest -> guest.sim.stallMillis(500_000));
    table.run(520_000);
    assertThat(guests).allMatch(guest -> guest.status().state() == State.CONNECTED);
    assertThat(table.server().presence).doesNotContain("left 0", "left 1");
    table.world.finish();
  }

  @Test
  void aRecoveredRoomThatNobodyComesBackToClosesInTheEnd() {
    table.join().sim.stallMillis(10_000_000);
    table.world.crash(100);
    table.run(715_000);
    assertThat(table.world.isClosed()).isFalse();
    table.run(10_000);
    assertThat(table.world.isClosed()).isTrue();
  }

  @Test
  void aTurnKeepsItsTimeWhileTheServerIsFrozen() {
    Guest guest = table.join();
    guest.send(new Nap(45 * 30));
    table.run(5_000);

    int wakeTick = Header.of(table.server()).wakeTick;
    table.world.node.freezeMillis(130_000);
    guest.sim.stallMillis(200_000);
    table.run(130_000 + 38_000);
    // Its player's going away is an event, after which this game runs again, but in an early tick.
    assertThat(table.server().tick()).isLessThan(wakeTick);

    table.run(4_000);
    assertThat(table.server().tick()).isGreaterThan(wakeTick);
  }

  @Test
  void aSpectatorSeesARecoveredRoomButDoesNotStartItsClock() {
    Guest player = table.join();
    Guest spectator = table.join(table.world.newcomer().asSpectator(), Conditions.NEARBY);
    table.world.crash(100);
    player.sim.stallMillis(90_000);
    table.run(2_000);
    int tick = table.server().tick();
    table.run(80_000);
    assertThat(spectator.status().state()).isEqualTo(State.PAUSED);
    assertThat(spectator.status().detail()).contains("waiting for its players");
    assertThat(table.server().tick()).isEqualTo(tick);

    table.run(20_000);
    assertThat(spectator.status().confirmedTick()).isGreaterThan(tick);
    assertThat(table.server().presence).containsExactly("joined 0");
    table.world.finish();
  }

  @Test
  void aRoomThatWaitsSleepsOrHasFinishedLoadsUnderOtherRulesAfterACrash() {
    var duel = new Table(Tally.game().players(2, 2));
    Guest first = duel.join();
    assertLoadsUnderOtherRules(duel, true);

    duel.join();
    assertLoadsUnderOtherRules(duel, false);

    first.send(new Add(100));
    first.send(new Nap(9_000));
    duel.run(200);
    assertLoadsUnderOtherRules(duel, true);

    first.send(new Win());
    duel.run(200);
    assertLoadsUnderOtherRules(duel, true);
    duel.world.finish();
  }

  /** Nothing but a snapshot opens under rules whose state has other fields. */
  private static void assertLoadsUnderOtherRules(Table table, boolean loads) {
    assertThat(table.world.store.newestSegment().size() == 1)
        .as("ends with a snapshot")
        .isEqualTo(loads);
    table.world.node.crash();
    table.world.build++;
    table.world.replaceNode(false);
    assertThat(table.world.node.room != null).isEqualTo(loads);
    if (!loads) {
      table.world.build--;
      table.world.replaceNode(false);
    }
    table.run(3_000);
  }
}
