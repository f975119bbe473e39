package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.client.Frame;
import dev.tactus.client.Smoother;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Position;
import dev.tactus.engine.spi.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmoothingTest {
  private final Ring ring = new Ring(Duel.game());
  private final Smoother smoother = new Smoother(2, 5);

  @ParameterizedTest
  @ValueSource(ints = {20, 60, 144})
  void anOpponentsCorrectionsAreEasedAndThePlayersOwnMotionIsNot(int hertz) {
    var viewer = ring.join();
    var opponent = ring.join();
    ring.strafe(opponent, 1);
    viewer.send(new Duel.Stick(0, 0.01, 0));
    if (hertz > 30) {
      ring.strafe(viewer, 1);
    }
    ring.run(500);
    PlayerId other = opponent.status().player();
    List<Position> raw = new ArrayList<>();
    List<Position> eased = new ArrayList<>();
    int[] corrected = {0};

    ring.repeat(
        30,
        hertz,
        () -> {
          Frame<Duel> frame = viewer.client.frame();
          corrected[0] += frame.corrected() ? 1 : 0;
          raw.add(exact(frame, other));
          eased.add(eased(frame, other));
          assertThat(eased(frame, frame.me()).distanceTo(exact(frame, frame.me())))
              .isLessThan(1e-9);
        });

    double trueStep = Duel.METRES_PER_TICK * 30 / hertz;
    System.out.printf(
        "At %d Hz the longest step is %.2f m raw and %.2f m eased; a true one is %.2f m%n",
        hertz, longestStep(raw), longestStep(eased), trueStep);
    assertThat(longestStep(raw)).isGreaterThan(1.4);
    assertThat(longestStep(eased)).isLessThan(4 * trueStep);
    assertThat(corrected[0]).as("about once for each turn").isBetween(80, 120);
  }

  @Test
  void anErrorHalvesInTheHalfLifeAndALargeOneIsNotEased() {
    var origin = new Position(0, 0);
    var moved = new Position(4, 0);
    var far = new Position(40, 0);
    smoother.at(Moment.at(1, false), "a", origin, origin);

    assertThat(smoother.at(Moment.at(1, true), "a", moved, moved)).isEqualTo(origin);
    assertThat(smoother.at(Moment.at(3, false), "a", moved, moved).x()).isCloseTo(2, within(1e-9));
    assertThat(smoother.at(Moment.at(4, true), "a", far, far)).isEqualTo(far);
  }

  private record Moment(
      Duel previous, Duel current, double alpha, double time, PlayerId me, boolean corrected)
      implements Frame<Duel> {
    static Moment at(int tick, boolean corrected) {
      var duel = new Duel();
      Header.of(duel).tick = tick;
      return new Moment(duel, duel, 0, tick, new PlayerId(0), corrected);
    }
  }

  private static Position exact(Frame<Duel> frame, PlayerId id) {
    return frame
        .previous()
        .fighters
        .get(id)
        .place
        .towards(frame.current().fighters.get(id).place, frame.alpha());
  }

  private Position eased(Frame<Duel> frame, PlayerId id) {
    return smoother.at(
        frame, id, frame.previous().fighters.get(id).place, frame.current().fighters.get(id).place);
  }

  private static double longestStep(List<Position> path) {
    return IntStream.range(1, path.size())
        .mapToDouble(at -> path.get(at).distanceTo(path.get(at - 1)))
        .max()
        .orElseThrow();
  }
}
