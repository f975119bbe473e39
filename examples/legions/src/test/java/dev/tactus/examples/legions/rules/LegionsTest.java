package dev.tactus.examples.legions.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Result;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.List;
import org.junit.jupiter.api.Test;

class LegionsTest {
  private static final int SPEARS = 3;
  private static final int HORSE = 2;
  private static final Spot MIDDLE = new Spot(128, 128);

  private final TestRoom<Campaign, March> room = TestRoom.of(Legions.GAME);
  private final TestPlayer<Campaign, March> ann = room.join("Ann");
  private final TestPlayer<Campaign, March> bob = room.join("Bob");

  @Test
  void fiveHundredSoldiersMusterAndASnapshotHoldsNoMap() {
    Campaign campaign = room.state();

    assertThat(campaign.armies).extracting(Army::strength).containsExactly(250, 250);
    assertThat(Legions.GAME.stateCodec().toBytes(campaign))
        .hasSizeLessThan(Province.SIZE * Province.SIZE / 4);
    assertThat(cohort(0, HORSE).troop).isSameAs(Troop.ALL.get(HORSE));
  }

  @Test
  void aWholeCohortFindsItsWayOverTheRiver() {
    ann.send(new March(List.of(HORSE), 180, 200));
    room.advanceSeconds(40);

    assertThat(cohort(0, HORSE).soldiers)
        .hasSize(Cohort.SOLDIERS)
        .allMatch(soldier -> soldier.distanceTo(180, 200) < 10)
        .allMatch(soldier -> Province.MAP.isOpen(soldier.x, soldier.y));
  }

  @Test
  void spearsTakeAFortFromHorseWhichMusterAgain() {
    bob.send(new March(List.of(HORSE), MIDDLE.x(), MIDDLE.y()));
    room.advanceSeconds(20);
    assertThat(room.state().armies)
        .extracting(army -> army.points > 0)
        .containsExactly(false, true);

    ann.send(new March(List.of(SPEARS), MIDDLE.x(), MIDDLE.y()));
    room.advanceSeconds(50);
    assertThat(ann.effects())
        .extracting(effect -> ((Tidings) effect).kind() + " " + ((Tidings) effect).side())
        .containsExactly("FORT_TAKEN 1", "COHORT_LOST 1", "FORT_TAKEN 0");
    assertThat(cohort(1, HORSE).soldiers).hasSize(Cohort.SOLDIERS);
    assertThat(cohort(0, SPEARS).soldiers).as("refilled at the fort").hasSize(Cohort.SOLDIERS);
  }

  @Test
  void anOrderMustNameCohortsAndASquareThatExist() {
    assertThat(ann.send(new March(List.of(), 1, 1))).isFalse();
    assertThat(ann.send(new March(List.of(Army.COHORTS), 1, 1))).isFalse();
    assertThat(ann.send(new March(List.of(0), Province.SIZE, 1))).isFalse();
    assertThat(ann.send(new March(List.of(0), 1, -1))).isFalse();

    assertThat(ann.send(new March(List.of(0), 0, 0))).as("to a rock").isTrue();
    assertThat(cohort(0, 0).isMarching()).isTrue();
  }

  @Test
  void aPlayerWhoLeavesLoses() {
    ann.leave();

    assertThat(room.state().result()).isEqualTo(Result.win(bob.id()));
  }

  private Cohort cohort(int side, int index) {
    return room.state().armies.get(side).cohorts.get(index);
  }
}
