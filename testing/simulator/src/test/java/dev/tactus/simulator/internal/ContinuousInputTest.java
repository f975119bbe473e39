package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.GameClient;
import dev.tactus.engine.Event;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Position;
import dev.tactus.simulator.internal.Duel.Act;
import dev.tactus.simulator.internal.Duel.Stick;
import dev.tactus.simulator.internal.SimClient.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Sticks, and what becomes of inputs that come too fast. */
class ContinuousInputTest {
  private static final Stick RIGHT = new Stick(1, 0, 0);

  @Test
  void eightSticksSampledAt144HzStayWithinOneTickOfRealTimeForTenMinutes() {
    var ring = new Ring(Duel.game().ticksPerSecond(60));
    List<SimClient<Duel, Act>> players = Stream.generate(ring::join).limit(8).toList();
    ring.repeat(1, 144, () -> players.forEach(player -> sample(ring, player)));
    long[] oldestNanos = {0};
    int[] tick = {0};
    // Looked at often enough to see each tick within a millisecond of its sealing.
    for (int sample = 0; sample < 600 * 144; sample++) {
      players.forEach(player -> sample(ring, player));
      for (int look = 0; look < 8; look++) {
        ring.run(1_000.0 / 144 / 8);
        if (tick[0] != ring.server().tick()) {
          tick[0] = ring.server().tick();
          for (Duel.Fighter fighter : ring.server().fighters.values()) {
            long ageNanos = ring.world.time.nowNanos() - fighter.stick.sampledNanos();
            oldestNanos[0] = Math.max(oldestNanos[0], ageNanos);
          }
        }
      }
    }

    double ticksBehind = (oldestNanos[0] / 1e6 - Ring.ROUND_TRIP_100.delayMillis()) * 60 / 1_000;
    System.out.printf("The oldest stick in any tick was %.2f ticks behind its link%n", ticksBehind);
    assertThat(ticksBehind).isBetween(0.0, 1.0);
    assertThat(ring.refusals).isEmpty();
  }

  @Test
  void aStickLeavesOnceATickAndOnlyWhenItChanges() {
    var ring = new Ring(Duel.game());
    var player = ring.join();
    List<Integer> ticks = new ArrayList<>();
    player.client.addListener(
        new ClientListener<>() {
          @Override
          public void onAccepted(Acceptance acceptance) {
            ticks.add(acceptance.tick());
          }
        });

    ring.repeat(2, 1_000, () -> sample(ring, player));
    ring.repeat(2, 1_000, () -> player.send(RIGHT));

    assertThat(ticks).doesNotHaveDuplicates().hasSizeBetween(60, 62);
    assertThat(ring.onServer(player).stick).isEqualTo(RIGHT);
    assertThat(player.status().rollbacks()).isZero();
    ring.world.finish();
  }

  @Test
  void aSingleChangeGetsTheTickThatAnyOtherInputWould() {
    var ring = new Ring(Duel.game());
    var player = ring.join();
    for (int change = 1; change <= 50; change++) {
      ring.run(ring.world.random.nextDouble(70, 200));
      var stick = new Stick(0, 0, change);
      player.send(stick);
      ring.run(1_000.0 / 30 + 0.001);
      assertThat(player.client.frame().current().fighters.get(player.status().player()).stick)
          .isEqualTo(stick);
    }
  }

  @Test
  void anotherInputFindsTheStickThatWasSentBeforeIt() {
    List<Long> found = new ArrayList<>();
    var rules =
        new Duel.Rules() {
          @Override
          public void handle(Duel duel, Event<Act> event) {
            super.handle(duel, event);
            if (event.input() instanceof Duel.Shoot shoot) {
              found.add(
                  duel.fighters.get(event.sender()).stick.sampledNanos() - (long) shoot.seenAt());
            }
          }
        };
    var ring = new Ring(Duel.game(rules).continuous(Stick.class));
    var player = ring.join();

    ring.repeat(
        1,
        47,
        () -> {
          sample(ring, player);
          player.send(
              new Duel.Shoot(
                  player.status().player(),
                  new Position(0, 0),
                  (double) ring.world.time.nowNanos()));
        });
    ring.run(1_000);

    assertThat(found).hasSizeGreaterThanOrEqualTo(47).containsOnly(0L);
  }

  @Test
  void aHeldStickIsRestoredAfterALostLinkACrashAndARematch() {
    var ring = new Ring(Duel.game());
    var player = ring.join();
    player.send(RIGHT);
    ring.run(500);

    player.cut(2_000, 0);
    ring.run(1_000);
    assertThat(ring.onServer(player).stick.x()).isZero();
    ring.run(4_000);
    assertThat(ring.onServer(player).stick).isEqualTo(RIGHT);

    ring.world.crash(2_000);
    ring.run(500);
    var left = new Stick(-1, 0, 0);
    player.send(left);
    ring.run(10_000);
    assertThat(ring.onServer(player).stick).isEqualTo(left);

    player.send(new Duel.Win());
    ring.run(1_000);
    player.send(RIGHT);
    player.submit(GameClient::rematch);
    ring.run(1_000);
    assertThat(ring.server().phase()).isEqualTo(Phase.RUNNING);
    assertThat(ring.onServer(player).stick).isEqualTo(RIGHT);
    assertThat(ring.refusals).isEmpty();
    ring.world.finish();
  }

  @Test
  void aStickWaitsForTheStartAndARefusedValueCanBeSentAgain() {
    var ring = new Ring(Duel.game().players(2, 2));
    var player = ring.join();
    player.send(RIGHT);
    ring.join();
    assertThat(ring.onServer(player).stick).isEqualTo(RIGHT);

    ring.repeat(2, 1, () -> player.send(new Stick(2, 0, 0)));
    assertThat(ring.refusals).containsExactly("Too far.", "Too far.");
  }

  @Test
  void sticksDoNotUseUpAPlayersRateAt240TicksASecond() {
    var ring = new Ring(Duel.game().ticksPerSecond(240));
    var player = ring.join(Conditions.NEARBY);
    ring.repeat(20, 500, () -> sample(ring, player));

    assertThat(ageMillis(ring, player)).isLessThan(20);
  }

  @Test
  void aStickThatIsNotDeclaredIsRefusedWithTheFixBeforeItFallsFarBehind() {
    var ring = new Ring(Duel.game(new Duel.Rules()).ticksPerSecond(60));
    var player = ring.join();
    ring.repeat(60, 144, () -> sample(ring, player));

    assertThat(ageMillis(ring, player)).isLessThan(700);
    assertThat(ring.refusals).isNotEmpty().allMatch(reason -> reason.contains("continuous"));
    ring.world.finish();
  }

  @Test
  void aBurstOrAStalledLinkLosesNoInput() {
    var ring = new Ring(Duel.game(new Duel.Rules()));
    var player = ring.join();
    IntStream.range(0, 600).forEach(unused -> sample(ring, player));
    ring.run(6_000);
    player.stallMillis(2_000);
    ring.repeat(4, 60, () -> sample(ring, player));

    assertThat(ring.refusals).isEmpty();
    ring.world.finish();
  }

  @Test
  void theLedgerNoticesAStaleValue() {
    var ledger = new InputLedger<>("Ann", Duel.game().build());
    var left = new Stick(-1, 0, 0);
    ledger.expect(null, left, true);
    ledger.expect(null, RIGHT, true);

    ledger.audit(null, List.of(RIGHT, RIGHT));
    assertThatThrownBy(() -> ledger.audit(null, List.of(RIGHT, left)))
        .isInstanceOf(Violation.class);
  }

  private static void sample(Ring ring, SimClient<Duel, Act> player) {
    long nanos = ring.world.time.nowNanos();
    player.send(new Stick(Math.cos(nanos / 1e9), Math.sin(nanos / 1e9), nanos));
  }

  private static double ageMillis(Ring ring, SimClient<Duel, Act> player) {
    return (ring.world.time.nowNanos() - ring.onServer(player).stick.sampledNanos()) / 1e6;
  }
}
