package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.ClientStatus.State;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.Event;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Move;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
  void anUpdateThatThrowsStopsTheRoomAndItsLogThrowsToo() {
    var table =
        new Table(
            Tally.game(
                new Tally.Rules() {
                  @Override
                  public void update(Tally tally) {
                    if (tally.scores.containsValue(13)) {
                      throw new IllegalStateException("unlucky");
                    }
                  }
                }));
    Guest guest = table.join();
    guest.send(new Add(13));
    table.draw(guest, 1_000);

    assertThat(guest.status().closeReason()).isEqualTo(CloseReason.ROOM_FAILED);
    assertThat(guest.status().detail()).contains("tick " + table.server().tick());
    assertThat(guest.status().confirmedTick()).isLessThan(table.server().tick());
    assertThatThrownBy(
            () -> new LogAudit<>(table.world.hosted.game(), table.world.store, new TickHashes()))
        .hasMessage("unlucky");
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
