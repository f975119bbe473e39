package dev.tactus.simulator.internal;

import static dev.tactus.simulator.internal.Table.TICK_MILLIS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.Frame;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Ding;
import dev.tactus.simulator.internal.Tally.Nap;
import dev.tactus.simulator.internal.Tally.TakePrize;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The clock, prediction and effects, in virtual time. */
class TimingTest {
  private static final Conditions FAR = new Conditions(75, 0, 1);

  private final Table table = new Table();

  @Test
  void overA150MillisecondRoundTripAnInputShowsWithinOneTick() {
    Guest guest = table.join(FAR);
    for (int sent = 1; sent <= 100; sent++) {
      table.draw(guest, table.world.random.nextDouble(200));
      guest.send(new Add(1));
      table.run(TICK_MILLIS + 0.001);
      assertThat(guest.shown().scores).containsEntry(guest.id(), sent);
    }
    assertThat(guest.status().rollbacks()).isZero();
  }

  @Test
  void with20MillisecondsOfJitter99PercentOfInputsLandOnTheirTick() {
    Guest guest = table.invite(table.world.newcomer(), new Conditions(75, 20, 1));
    table.run(700);
    for (int sent = 0; sent < 5_000; sent++) {
      guest.send(new Add(1));
      table.run(table.world.random.nextDouble(100, 300));
    }
    table.run(500);

    assertThat(guest.acceptances).hasSize(5_000);
    assertThat(guest.acceptances.stream().filter(each -> each.tick() == each.askedTick()).count())
        .isGreaterThanOrEqualTo(4_950);
    double leadMillis =
        guest.sim.client.frame().time() * TICK_MILLIS - table.server().tick() * TICK_MILLIS;
    assertThat(leadMillis).as("no lead that hides the jitter by brute force").isLessThan(150);
  }

  @Test
  void clocksThatRunOnePercentFastAndSlowKeepTheSameLeadForTenMinutes() {
    Guest fast = table.invite(table.world.newcomer(), new Conditions(40, 5, 1.01));
    Guest slow = table.invite(table.world.newcomer(), new Conditions(40, 5, 0.99));
    table.run(1_000);
    for (int step = 0; step < 2_400; step++) {
      table.run(250);
      assertThat(fast.sim.client.frame().time())
          .isCloseTo(slow.sim.client.frame().time(), within(2.0))
          .isCloseTo(table.server().tick() + 2.0, within(2.0));
    }
  }

  @Test
  void slowUpdatesDoNotSlowTheClock() {
    var slowTable = new Table(Tally.game().ticksPerSecond(20));
    slowTable.join();
    int before = slowTable.server().tick();
    for (int tick = 0; tick < 1_200; tick++) {
      slowTable.world.node.freezeMillis(20);
      slowTable.run(50);
    }
    assertThat(slowTable.server().tick() - before).isCloseTo(1_200, within(2));
  }

  @Test
  void framesInterpolateBetweenNeighbouringTicksAtAnEvenPace() {
    for (var game : List.of(Tally.game(), Tally.game().withoutPrediction())) {
      var each = new Table(game);
      Guest guest = each.join(new Conditions(40, 20, 1));
      Guest other = each.join();
      each.draw(guest, 1_000);
      double last = Double.NaN;
      for (int drawn = 0; drawn < 1_000; drawn++) {
        other.send(new Add(1));
        each.run(TICK_MILLIS / 2);
        Frame<Tally> frame = guest.sim.client.frame();
        assertThat(frame.previous().tick()).isEqualTo(frame.current().tick() - 1);
        double position = frame.lerp(frame.previous().tick(), frame.current().tick());
        assertThat(drawn == 0 ? 0.5 : position - last).isCloseTo(0.5, within(0.17));
        last = position;
      }
    }
  }

  @Test
  void predictionStopsASecondAfterTheLastFrame() {
    Guest guest = table.join();
    guest.sim.deafenMillis(2_500);
    table.draw(guest, 2_400);

    assertThat(guest.shown().tick()).isEqualTo(guest.status().confirmedTick() + 30);
  }

  @Test
  void anEffectComesOnceHoweverOftenItsTickIsRun() {
    Guest guest = table.join(FAR);
    Guest other = table.join();
    guest.send(new Add(7));
    table.draw(guest, 60);
    assertThat(guest.effects).containsExactly(new Ding(guest.id(), 7));
    assertThat(guest.confirmedEffects).isEmpty();
    for (int sent = 0; sent < 10; sent++) {
      other.send(new Add(1));
      table.draw(guest, TICK_MILLIS);
    }
    table.draw(guest, 500);

    assertThat(guest.status().rollbacks()).isGreaterThan(5);
    assertThat(guest.effects)
        .hasSize(11)
        .containsExactlyInAnyOrderElementsOf(guest.confirmedEffects);
    assertThat(guest.cancelledEffects).isEmpty();
  }

  @Test
  void aWrongGuessIsTakenBackWithItsEffect() {
    Guest far = table.join(FAR);
    Guest near = table.join();
    far.send(new TakePrize());
    near.send(new TakePrize());
    table.draw(far, 1_000);

    assertThat(far.reasons()).containsExactly("The prize is gone.");
    assertThat(far.effects).containsExactly(new Ding(far.id(), -1), new Ding(near.id(), -1));
    assertThat(far.cancelledEffects).containsExactly(new Ding(far.id(), -1));
    assertThat(near.refusals).isEmpty();
    far.sim.checkPrediction();
  }

  @Test
  void aSleepingRoomCostsNoStepsFramesOrWritesAndWakesOnTime() {
    Guest guest = table.join();
    guest.send(new Nap(3_000));
    table.run(1_000);
    int updates = table.server().updates;
    int writes = table.world.store.writes;
    int confirmedTick = guest.status().confirmedTick();

    table.run(90_000);
    assertThat(table.server().updates).isEqualTo(updates);
    assertThat(table.world.store.writes).isEqualTo(writes);
    assertThat(guest.status().confirmedTick()).isEqualTo(confirmedTick);
    assertThat(guest.shown().tick()).isCloseTo(confirmedTick + 91 * 30, within(3));

    table.run(10_000);
    assertThat(table.server().updates).isCloseTo(updates + 30, within(2));
    table.world.finish();
  }

  @Test
  void anInputWakesASleepingRoomOnTheTickThatItAskedFor() {
    Guest guest = table.join(FAR);
    guest.send(new Nap(1_000_000));
    table.run(600_000);
    guest.send(new Add(1));
    table.run(500);

    assertThat(guest.acceptances.get(1).tick()).isEqualTo(guest.acceptances.get(1).askedTick());
    table.world.finish();
  }

  @Test
  void quietTicksArriveWithin100MillisecondsAndAreConfirmedWithin400() {
    table.world.store.latencyMillis = 0;
    Guest guest = table.join(new Conditions(0, 0, 1));
    int writes = table.world.store.writes;
    for (int tick = 0; tick < 300; tick++) {
      table.run(TICK_MILLIS);
      assertThat(table.server().tick() - guest.sim.client.receivedTick()).isBetween(0, 3);
      assertThat(table.server().tick() - guest.status().confirmedTick()).isBetween(0, 12);
    }
    assertThat(table.world.store.writes - writes).as("writes in 10 s").isLessThan(55);
  }
}
