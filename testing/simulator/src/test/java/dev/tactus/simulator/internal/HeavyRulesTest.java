package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.Frame;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.spi.Header;
import dev.tactus.simulator.internal.Duel.Act;
import dev.tactus.simulator.internal.SimClient.Conditions;
import org.junit.jupiter.api.Test;

/** Rules whose steps take time on a stopwatch, against an opponent whose stick never rests. */
class HeavyRulesTest {
  private double stepMillis;
  private double spentMillis;
  private int predictedMoves;
  private final Ring ring = new Ring(Duel.game(new TimedRules()).continuous(Duel.Stick.class));
  private final SimClient<Duel, Act> viewer = ring.join(new Conditions(150, 0, 1));
  private final SimClient<Duel, Act> opponent = ring.join();
  private double lastTime;

  private final class TimedRules extends Duel.Rules {
    @Override
    public void update(Duel duel) {
      spentMillis += Header.of(duel).viewers == null ? 0 : stepMillis;
      super.update(duel);
    }

    @Override
    void move(Duel duel, Duel.Fighter fighter) {
      predictedMoves += Header.of(duel).viewers == null ? 0 : 1;
      super.move(duel, fighter);
    }
  }

  HeavyRulesTest() {
    viewer.client.stopwatch(() -> Scheduler.nanos(spentMillis));
  }

  @Test
  void aClientPredictsLessWhileRollbacksOutgrowItsFrameAndRecovers() {
    stepMillis = 0.1;
    draw(3);
    int fullLead = lead();

    stepMillis = 3;
    assertThat(draw(1)).as("before it adapts").isGreaterThan(25);
    draw(3);
    assertThat(draw(10)).isLessThanOrEqualTo(12);
    assertThat(lead()).isBetween(1, 4);

    viewer.send(new Duel.Stick(0, 1, 0));
    draw(0.45);
    assertThat(viewer.client.frame().current().fighters.get(viewer.status().player()).stick.y())
        .isOne();

    stepMillis = 0.1;
    draw(5);
    assertThat(lead()).isCloseTo(fullLead, within(1)).isGreaterThan(8);
  }

  @Test
  void catchingUpAfterAStallCostsNoLongRollbacks() {
    stepMillis = 3;
    draw(5);
    // Frames now trickle in a second late, as over a link that is working off a queue.
    viewer.extraDelayMillis = 900;

    assertThat(draw(2.5)).isLessThanOrEqualTo(21);
    viewer.extraDelayMillis = 0;
    assertThat(draw(20)).isLessThanOrEqualTo(21);
    assertThat(lead()).isBetween(1, 4);
  }

  @Test
  void stepsLongerThanAFrameLeaveAClientOneOrTwoToPredict() {
    stepMillis = 25;
    draw(5);

    assertThat(draw(5)).isLessThanOrEqualTo(50);
    assertThat(viewer.client.frame().current().tick()).isGreaterThan(ring.server().tick() - 8);
  }

  @Test
  void whatIsOutOfSightIsNotPredictedButFollowsTheServer() {
    opponent.send(new Duel.Stick(1, 0, 0));
    PlayerId runner = opponent.status().player();
    ring.repeat(1, 60, viewer.client::frame);
    Frame<Duel> frame = viewer.client.frame();
    assertThat(frame.current().fighters.get(runner).place.x())
        .isGreaterThan(ring.onServer(opponent).place.x());

    ring.repeat(10, 60, viewer.client::frame);
    predictedMoves = 0;
    spentMillis = 0;
    stepMillis = 0.001;
    ring.repeat(10, 60, viewer.client::frame);

    assertThat(predictedMoves)
        .as("one fighter a step")
        .isEqualTo(Math.round(spentMillis / stepMillis));
    assertThat(
            ring.onServer(opponent).place.x()
                - viewer.client.frame().current().fighters.get(runner).place.x())
        .isBetween(0.0, 10 * Duel.METRES_PER_TICK);
    ring.world.finish();
  }

  private int lead() {
    return viewer.client.frame().current().tick()
        - viewer.client.frame().current().fighters.get(opponent.status().player()).stickTick;
  }

  /** Draws at 60 Hz, or as fast as it can, and returns the longest frame. */
  private double draw(double seconds) {
    double longestMillis = 0;
    for (double passedMillis = 0; passedMillis < seconds * 1_000; ) {
      opponent.send(new Duel.Stick(0, 0, ring.world.time.nowNanos()));
      double before = spentMillis;
      double time = viewer.client.frame().time();
      assertThat(time).as("the picture never runs back").isGreaterThanOrEqualTo(lastTime);
      lastTime = time;
      longestMillis = Math.max(longestMillis, spentMillis - before);
      double frameMillis = Math.max(1_000.0 / 60, spentMillis - before);
      ring.run(frameMillis);
      passedMillis += frameMillis;
    }
    return longestMillis;
  }
}
