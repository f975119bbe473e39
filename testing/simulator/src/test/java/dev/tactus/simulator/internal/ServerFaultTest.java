package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.ClientStatus.State;
import dev.tactus.engine.Event;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Move;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ServerFaultTest {
  @Test
  void anInputOnWhichTheRulesThrowIsUndoneAndRefused() {
    var table =
        new Table(
            Tally.game(
                new Tally.Rules() {
                  @Override
                  public void validate(Tally tally, Event<Move> event) {
                    if (event.input().equals(new Add(11))) {
                      tally.mix++;
                      throw new IllegalStateException("a secret");
                    }
                  }

                  @Override
                  public void handle(Tally tally, Event<Move> event) {
                    super.handle(tally, event);
                    InvalidEvent.require(!event.input().equals(new Add(12)), "Too late to say.");
                    if (event.input().equals(new Add(13))) {
                      throw new ArithmeticException("a secret");
                    }
                  }
                }));
    Guest guest = table.join();
    table.join();
    Stream.of(1, 11, 2, 12, 13, 4).map(Add::new).forEach(guest::send);
    table.draw(guest, 2_000);

    assertThat(guest.reasons())
        .containsExactly(
            "The game could not handle that.",
            "Too late to say.",
            "The game could not handle that.");
    assertThat(guest.shown().scores).containsEntry(guest.id(), 7);
    assertThat(table.world.troubles).hasSize(2).allMatch(t -> t.getMessage().contains("a secret"));
    table.world.troubles.clear();
    table.world.finish();
  }

  @Test
  void aMatchWhoseRulesThrowWaitsForOtherRulesAndGoesOnFromItsLastConfirmedTick() {
    var table = new Table();
    Guest guest = table.join();
    guest.send(new Add(1));
    table.run(500);
    int lastGoodTick = table.server().tick();
    table.world.node.sabotage.breakRulesAfter(lastGoodTick);
    guest.send(new Add(2));
    table.run(3_600_000);
    assertThat(guest.status().state()).isEqualTo(State.RECONNECTING);
    assertThat(table.world.node.refusal)
        .contains("failed at tick " + (lastGoodTick + 1), "is kept");

    table.world.build++;
    table.world.replaceNode(false);
    assertThat(table.server().tick()).isEqualTo(lastGoodTick);
    table.run(5_000);
    assertThat(guest.shown().scores).containsEntry(guest.id(), 3);
    table.world.finish();
  }

  @ParameterizedTest
  @EnumSource(Sabotage.Place.class)
  void runningOutOfMemoryAnywhereCostsNoSeatAndNoConfirmedInput(Sabotage.Place place) {
    var table = new Table();
    Guest guest = table.join();
    guest.send(new Add(1));
    table.run(500);
    table.world.node.sabotage.runOutOfMemoryAt(place);
    guest.send(new Add(2));
    table.run(5_000);
    boolean refused = place == Sabotage.Place.HANDLE;
    assertThat(guest.sim.connections > 1).as("was unloaded").isEqualTo(!refused);
    assertThat(guest.refusals).hasSize(refused ? 1 : 0);
    assertThat(guest.shown().scores).containsEntry(guest.id(), refused ? 1 : 3);
    table.world.finish();
  }

  @Test
  void aStoreThatLostItsEndGoesOnFromANewSnapshot() {
    var table = new Table();
    Guest guest = table.join();
    guest.send(new Add(1));
    table.run(500);
    table.world.store.loseTail(5);
    table.world.node.storeLostItsTail();
    table.run(500);
    table.world.crash(100);
    table.run(3_000);
    assertThat(table.server().scores).containsEntry(guest.id(), 1);
    table.world.finish();
  }

  @Test
  void aSlowStorePausesTheRoomAndNothingUnstoredIsConfirmed() {
    var table = new Table();
    Guest guest = table.join();
    table.world.store.stallMillis(20_000);
    guest.send(new Add(1));
    table.run(19_000);

    assertThat(guest.status().state()).isEqualTo(State.PAUSED);
    assertThat(guest.status().detail()).contains("storage");
    assertThat(guest.acceptances).isEmpty();
    int pausedAt = table.server().tick();

    table.run(2_000);
    assertThat(guest.status().state()).isEqualTo(State.CONNECTED);
    assertThat(guest.acceptances).hasSize(1);
    assertThat(table.server().tick()).isCloseTo(pausedAt + 30, within(2));
    assertThat(guest.sim.connections).isEqualTo(1);
    table.world.finish();
  }

  @Test
  void aRecoveredRoomWaitsForItsPlayersAndLosesNothing() {
    var table = new Table();
    Guest first = table.join();
    Guest second = table.join();
    first.send(new Add(1));
    table.run(200);
    table.world.store.stallMillis(1_000);
    second.send(new Add(2));
    table.run(200);
    int seenTick = first.status().confirmedTick();
    table.world.crash(100);
    Stream.of(first, second).forEach(guest -> guest.sim.stallMillis(20_000));

    table.run(19_000);
    assertThat(table.server().tick()).isBetween(seenTick, seenTick + 20);
    table.run(6_000);
    assertThat(table.server().scores).containsEntry(first.id(), 1).containsEntry(second.id(), 2);
    table.world.finish();
  }

  @Test
  void aRestartThatEveryoneSurvivesMarksNobodyAway() {
    var table = new Table();
    table.join();
    table.join(new SimClient.Conditions(80, 0, 1));
    table.world.stop(SimNode.COME_BACK);
    table.world.replaceNodeAfterMillis(2_000);
    table.run(5_000);

    assertThat(table.server().presence).containsExactly("joined 0", "joined 1");
    table.world.finish();
  }

  @Test
  void aStaleOwnerConfirmsNothingThatTheNewOneContradicts() {
    var table = new Table();
    Guest onOld = table.join();
    table.world.node.freezeMillis(1_500);
    table.world.replaceNodeAfterMillis(500);
    onOld.send(new Add(1));
    table.run(600);
    Guest onNew = table.invite(table.world.newcomer(), SimClient.Conditions.NEARBY);
    onNew.send(new Add(2));

    assertThat(table.world.finish().inputs.values()).hasSize(2).allMatch(sent -> sent.size() == 1);
  }
}
