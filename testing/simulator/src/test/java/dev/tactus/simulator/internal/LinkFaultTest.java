package dev.tactus.simulator.internal;

import static dev.tactus.simulator.internal.Table.TICK_MILLIS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus.State;
import dev.tactus.client.Refusal;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.codec.Difference;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.DesyncReport;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.TakePrize;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkFaultTest {
  private final Table table = new Table();

  @ParameterizedTest
  @CsvSource({"130,", "300,", "3600,SEAT_EXPIRED", "70000,UNREACHABLE"})
  void aHeldClientStallsNobodyAndCatchesUpOrIsTold(int ticks, CloseReason ending) {
    Guest held = table.join();
    Guest other = table.join();
    held.sim.stallMillis(ticks * TICK_MILLIS);
    held.send(new Add(1));
    table.run(ticks * TICK_MILLIS);
    assertThat(other.sim.client.receivedTick()).isCloseTo(table.server().tick(), within(4));

    table.run(10_000);
    assertThat(held.status().closeReason()).isEqualTo(ending);
    assertThat(held.acceptances).hasSize(ending == null ? 1 : 0);
    table.world.finish();
  }

  @Test
  void aThousandInputsOverTwentyCutsAreEachAppliedOnceAndInOrder() {
    Guest guest = table.join(new Conditions(40, 10, 1));
    for (int amount = 0; amount < 1_000; amount++) {
      guest.send(new Add(amount));
      table.run(25);
      if (amount % 50 == 25) {
        guest.sim.cut(table.world.random.nextDouble(100), table.world.random.nextDouble(2_000));
      }
    }

    assertThat(table.world.finish().inputs.get(guest.id()))
        .isEqualTo(IntStream.range(0, 1_000).mapToObj(Add::new).toList());
    assertThat(guest.sim.connections).isEqualTo(21);
    assertThat(table.server().players()).hasSize(1);
  }

  @Test
  void movesMadeOfflineAreEachAppliedOrVisiblyRefused() {
    Guest offline = table.join();
    Guest other = table.join();
    offline.sim.cut(0, 0);
    offline.sim.stallMillis(5_000);
    table.run(100);
    Stream.of(new Add(1), new TakePrize(), new Add(2)).forEach(offline::send);
    other.send(new TakePrize());
    table.run(8_000);

    assertThat(offline.refusals).containsExactly(new Refusal(2, "The prize is gone.", true));
    assertThat(table.server().scores).containsEntry(offline.id(), 3);
    assertThat(table.server().presence).endsWith("away 0", "back 0");
    table.world.finish();
  }

  @Test
  void aRefusalThatWasLostWithTheLinkComesAfterResuming() {
    Guest guest = table.join();
    guest.sim.deafenMillis(1_000);
    guest.send(new Add(-1));
    table.run(500);
    guest.sim.cut(0, 0);
    table.run(1_000);

    assertThat(guest.reasons()).containsExactly("Only adding is allowed.");
  }

  @Test
  void aReloadedPageGetsItsSeatBackAndAWrongSecretDoesNot() {
    var options = table.world.newcomer();
    Guest first = table.join(options, Conditions.NEARBY);
    first.send(new Add(1));
    Guest stranger = table.join(options.withSecret("wrong"), Conditions.NEARBY);
    assertThat(stranger.id()).isNotEqualTo(first.id());
    assertThat(first.status().state()).isEqualTo(State.CONNECTED);

    Guest reloaded = table.join(options, Conditions.NEARBY);
    reloaded.send(new Add(2));
    table.run(500);

    assertThat(first.status().closeReason()).isEqualTo(CloseReason.REPLACED);
    assertThat(table.server().scores).containsEntry(first.id(), 3).hasSize(2);
  }

  @Test
  void aLostWelcomeLeavesNoGhost() {
    Guest guest = table.invite(table.world.newcomer(), new Conditions(100, 0, 1));
    table.run(390);
    assertThat(table.server().players()).hasSize(1);
    guest.sim.cut(0, 5_000);
    table.run(8_000);

    assertThat(table.server().presence).containsExactly("joined 0");
    assertThat(guest.status().connected()).isTrue();
  }

  @Test
  void joinsIntoARoomThatRanEmptyAndOnBusyTicksConverge() {
    var running = new Table(Tally.game().players(0, 32));
    running.run(500 * TICK_MILLIS);
    assertThat(running.server().updates).isCloseTo(500, within(1));
    Guest first = running.join();
    for (int tick = 0; tick < 20; tick++) {
      first.send(new Add(1));
      running.invite(running.world.newcomer(), Conditions.NEARBY);
      running.run(TICK_MILLIS);
    }

    assertThat(running.world.finish().inputs.get(first.id())).hasSize(20);
  }

  @Test
  void twentyClientsRaceForFourSeatsOverASlowStore() {
    var small = new Table(Tally.game().players(1, 4));
    small.world.store.latencyMillis = 1_500;
    List<Guest> guests =
        Stream.generate(() -> small.invite(small.world.newcomer(), new Conditions(5, 50, 1)))
            .limit(20)
            .toList();
    small.run(10_000);

    assertThat(guests).filteredOn(guest -> guest.status().connected()).hasSize(4);
    assertThat(guests).filteredOn(g -> g.status().closeReason() == CloseReason.FULL).hasSize(16);
    assertThat(small.server().players()).hasSize(4);
  }

  @Test
  void aClientThatStopsReadingIsDroppedAndTheRestNoticeNothing() {
    var tight = new Table(Tally.refereed(Tally.game()), new RoomSettings().maxUnsentBytes(600));
    Guest deaf = tight.join();
    Guest other = tight.join();
    deaf.sim.deafenMillis(2_500);
    for (int tick = 0; tick < 60; tick++) {
      Stream.of(1, 2, 3).forEach(n -> deaf.send(new Add(n * 100_000)));
      tight.run(TICK_MILLIS);
    }
    assertThat(tight.server().presence).endsWith("away 0");

    assertThat(tight.world.finish().inputs.get(deaf.id())).hasSize(180);
    assertThat(other.sim.connections).isEqualTo(1);
  }

  @Test
  void fiftyClientsThatVanishAtOnceLeaveOnceEach() {
    var large = new Table(Tally.game().players(1, 64));
    Guest stays = large.join();
    List<Guest> gone =
        Stream.generate(() -> large.invite(large.world.newcomer(), Conditions.NEARBY))
            .limit(50)
            .toList();
    large.run(1_000);
    for (Guest guest : gone) {
      guest.sim.cut(0, 0);
      guest.sim.stallMillis(100_000);
    }
    large.run(62_000);

    assertThat(stays.sim.client.confirmedState().presence)
        .filteredOn(entry -> entry.startsWith("left"))
        .hasSize(50)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(ints = {63_000, 66_000, 200_000, 5_000_000})
  void largeStatesArriveWhole(int bytes) {
    var large = new Table(withBallast(bytes), new RoomSettings());
    Guest guest = large.join();

    assertThat(guest.shown().ballast).hasSize(bytes);
    assertThat(guest.sim.connections).isEqualTo(1);
  }

  @Test
  void aStatePastTheLimitIsRefusedOnceByName() {
    var large = new Table(withBallast(200_000), new RoomSettings().maxStateBytes(100_000));
    Guest guest = large.join();

    assertThat(guest.status().closeReason()).isEqualTo(CloseReason.LIMIT);
    assertThat(guest.status().detail()).contains("maxStateBytes is 100000");
    assertThat(guest.sim.connections).isEqualTo(1);
  }

  @Test
  void aHashEveryTickRaisesNoFalseAlarmAndNamesAChangedField() {
    var strict =
        new Table(HostedGame.of(Tally.game().build()), new RoomSettings().hashIntervalMillis(0));
    Guest guest = strict.join(new Conditions(150, 10, 1));
    for (int step = 0; step < 2_000; step++) {
      guest.send(new Add(1));
      strict.draw(guest, 5 * TICK_MILLIS - 1);
    }
    assertThat(guest.status().desyncs()).isZero();

    int lastGoodTick = guest.status().confirmedTick() + 1;
    guest.sim.client.addListener(
        new ClientListener<>() {
          @Override
          public void onConfirmed(Tally state) {
            state.prizeTaken |= state.tick() == lastGoodTick;
          }
        });
    strict.draw(guest, 3_000);

    var changed = List.of(new Difference("prizeTaken", "false", "true"));
    assertThat(strict.world.desyncs)
        .containsExactly(
            new DesyncReport(World.ROOM, guest.id(), lastGoodTick, lastGoodTick + 1, changed, ""));
    assertThat(strict.world.desyncs.get(0).toString())
        .endsWith("prizeTaken is false on the server and true for player 0.");
    assertThat(guest.status().desyncs()).isEqualTo(1);
    assertThat(guest.status().checkedTick()).isGreaterThan(lastGoodTick + 60);
    assertThat(guest.shown().prizeTaken).isFalse();
  }

  private static HostedGame<Tally, Tally.Move> withBallast(int bytes) {
    return HostedGame.of(Tally.game().build())
        .withSetUp((tally, setup) -> tally.ballast = new byte[bytes]);
  }
}
