package dev.tactus.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class TrailTest {
  private final Trail trail = new Trail(4, new Position(7, 0));

  @Test
  void itGivesThePlaceBetweenTicksAndKeepsAnyTimeWithinItsReach() {
    for (int tick = 100; tick <= 110; tick++) {
      trail.add(tick, new Position(tick, -tick, 2 * tick));
    }

    assertThat(trail.at(108.25)).isEqualTo(new Position(108.25, -108.25, 216.5));
    for (double early : new double[] {106, 105.9, -1e300, Double.NEGATIVE_INFINITY}) {
      assertThat(trail.at(early).x()).isEqualTo(106);
    }
    for (double late : new double[] {110, 110.5, 1e300, Double.POSITIVE_INFINITY, Double.NaN}) {
      assertThat(trail.at(late).x()).isEqualTo(110);
    }
  }

  @Test
  void inTicksThatWereLeftOutItStoodStill() {
    assertThat(trail.at(-3).x()).isEqualTo(7);
    for (int gap = 2; gap < 12; gap++) {
      trail.add(100 * gap, new Position(1, 0));
      trail.add(101 * gap, new Position(3, 0));
      assertThat(trail.at(101 * gap - Math.min(gap, 4)).x()).isOne();
      assertThat(trail.at(101 * gap - 0.5).x()).isEqualTo(2);
    }
  }

  @Test
  void itRefusesATickInThePastAndAnEmptyReach() {
    trail.add(5, new Position(0, 0));

    assertThatThrownBy(() -> trail.add(4, new Position(0, 0))).hasMessageContaining("tick 5");
    assertThatThrownBy(() -> new Trail(0, new Position(0, 0))).hasMessageContaining("not 0");
  }
}
