package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.Frame;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Position;
import dev.tactus.simulator.internal.SimClient.Conditions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A thousand shots at a target half a metre wide, which strafes at 7.5 metres a second. */
class FairHitsTest {
  @ParameterizedTest
  @CsvSource({"50, 0", "40, 20"})
  void shotsAtTheTargetAsDrawnHitAndTheSameShotsMissInThePresent(int delay, int jitter) {
    Duel.Fighter shooter = shoot(Duel.game(), new Conditions(delay, jitter, 1), true);

    assertThat(shooter.hits).isGreaterThanOrEqualTo(990);
    assertThat(shooter.hitsInThePresent).isLessThan(300);
  }

  @Test
  void shotsAtAPredictedTargetOftenMiss() {
    assertThat(shoot(Duel.game(), Ring.ROUND_TRIP_100, false).hitsInThePresent).isLessThan(900);
  }

  @Test
  void theyHitWithAnInputDelayAndWithoutPrediction() {
    for (var game : List.of(Duel.game().inputDelayTicks(3), Duel.game().withoutPrediction())) {
      assertThat(shoot(game, Ring.ROUND_TRIP_100, true).hits).isGreaterThanOrEqualTo(990);
    }
  }

  @Test
  void aClientCannotClaimAViewOlderThanTheTrail() {
    var ring = new Ring(Duel.game());
    var cheat = ring.join();
    var target = ring.join();
    double whenItStoodThere = ring.server().tick();
    target.send(new Duel.Stick(1, 0, 0));
    ring.run(1_000);

    cheat.send(new Duel.Shoot(target.status().player(), new Position(0, 0), whenItStoodThere));
    ring.run(1_000);

    assertThat(ring.onServer(cheat).shots).isOne();
    assertThat(ring.onServer(cheat).hits).isZero();
  }

  private static Duel.Fighter shoot(
      Game.Builder<Duel, Duel.Act> game, Conditions link, boolean drawsThePast) {
    var ring = new Ring(game);
    var shooter = ring.join(link);
    var target = ring.join(link);
    PlayerId id = target.status().player();
    ring.strafe(target, 1);
    ring.repeat(1, 60, shooter.client::frame);
    double[] lastTime = {shooter.client.frame().pastTime()};
    for (int shot = 0; shot < 1_000; shot++) {
      for (int drawn = ring.world.random.nextInt(3, 9); drawn > 0; drawn--) {
        ring.run(1_000.0 / 60);
        double time = shooter.client.frame().pastTime();
        assertThat(time - lastTime[0]).as("an even pace").isCloseTo(0.5, within(0.2));
        lastTime[0] = time;
      }
      Frame<Duel> frame = shooter.client.frame();
      Duel.Fighter seen = frame.current().fighters.get(id);
      Position aim =
          drawsThePast
              ? seen.trail.at(frame.pastTime())
              : frame.previous().fighters.get(id).place.towards(seen.place, frame.alpha());
      shooter.send(new Duel.Shoot(id, aim, frame.pastTime()));
    }
    ring.run(1_000);
    Duel.Fighter result = ring.onServer(shooter);
    Frame<Duel> last = shooter.client.frame();
    System.out.printf(
        "%s: %d hits by the trail and %d by the present, drawn %.1f ticks behind%n",
        link, result.hits, result.hitsInThePresent, last.time() - 1 - last.pastTime());
    assertThat(result.shots).isEqualTo(1_000);
    return result;
  }
}
