package dev.tactus.examples.puck;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Result;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Rink.Box;
import dev.tactus.examples.puck.rules.Steer;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import org.junit.jupiter.api.Test;

class PuckTest {
  private final TestRoom<Rink, Steer> room = TestRoom.of(PuckHost.HOSTED);
  private final TestPlayer<Rink, Steer> ann = room.join("Ann");
  private final TestPlayer<Rink, Steer> bob = room.join("Bob");

  @Test
  void peersAgree() {
    Determinism.check(Matches.of(PuckHost.HOSTED));
  }

  @Test
  void clientsConvergeOverAFaultyNetwork() {
    Simulator.of(PuckHost.HOSTED).check(1, 5);
  }

  @Test
  void aBoxGoesWhereItIsSteeredAndStopsAtTheWall() {
    ann.send(new Steer(0, -1));
    room.advanceSeconds(1);

    assertThat(room.state().boxOf(ann.id()).y).isEqualTo(Box.SIZE / 2);
    assertThat(room.state().boxOf(bob.id()).y).isEqualTo(Rink.HEIGHT / 2);
  }

  @Test
  void nobodySteersFasterThanTheOthers() {
    assertThat(ann.send(new Steer(2, 0))).isFalse();
    assertThat(ann.send(new Steer(0, Integer.MIN_VALUE))).isFalse();
  }

  @Test
  void boxesBlockEachOther() {
    ann.send(new Steer(1, 0));
    bob.send(new Steer(-1, 0));
    room.advanceTicks(40);

    Rink rink = room.state();
    assertThat(rink.boxOf(bob.id()).x - rink.boxOf(ann.id()).x).isEqualTo(Box.SIZE);
  }

  @Test
  void newcomersEvenTheTeamsOutAndLeaversTakeTheirBox() {
    room.join("Cy");
    room.join("Di");
    bob.leave();
    room.join("Ed");

    assertThat(room.state().boxes.values()).extracting(box -> box.team).containsExactly(0, 0, 1, 1);
    assertThat(room.state().boxes.values())
        .extracting(box -> box.x + "," + box.y)
        .doesNotHaveDuplicates();
  }

  @Test
  void thePuckReflectsOffTheWalls() {
    Rink offTheTop = step(withPuck(300, 12, 3, -5));
    Rink offTheSide = step(withPuck(588, 60, 5, 2));

    assertThat(new double[] {offTheTop.puck.vx, offTheTop.puck.vy}).containsExactly(3, 5);
    assertThat(new double[] {offTheSide.puck.vx, offTheSide.puck.vy}).containsExactly(-5, 2);
    assertThat(offTheSide.goals).containsExactly(0, 0);
  }

  @Test
  void thePuckReflectsOffABox() {
    Rink offTheFront = step(withPuck(134, 200, -7, 0));
    Rink offTheTop = step(withPuck(100, 166, 0, 5));

    assertThat(new double[] {offTheFront.puck.vx, offTheFront.puck.vy}).containsExactly(7, 0);
    assertThat(new double[] {offTheTop.puck.vx, offTheTop.puck.vy}).containsExactly(0, -5);
  }

  @Test
  void aGoalScoresAndRestartsPlay() {
    Rink rink = withPuck(12, 230, -5, 0);
    rink.boxOf(ann.id()).x = 250;
    step(step(rink));

    assertThat(rink.goals).containsExactly(0, 1);
    assertThat(new double[] {rink.puck.x, rink.puck.y}).containsExactly(300, 200);
    assertThat(rink.boxOf(ann.id()).x).isEqualTo(100);
    assertThat(rink.result()).isNull();
  }

  @Test
  void theFifthGoalWins() {
    Rink rink = withPuck(588, 170, 5, 0);
    rink.goals[0] = 4;

    assertThat(step(rink).result()).isEqualTo(Result.win(ann.id()));
  }

  @Test
  void theBotBeatsAPlayerWhoLeavesTheGoalOpen() {
    var room = TestRoom.of(PuckHost.HOSTED);
    var ann = room.join("Ann");
    ann.addBot();
    ann.send(new Steer(-1, -1));
    room.advanceUntil(rink -> rink.result() != null, 30_000);

    assertThat(room.state().result().winners()).hasSize(1).doesNotContain(ann.id());
  }

  @Test
  void aTeamWhoseLastPlayerLeavesForfeits() {
    var cy = room.join("Cy");
    ann.leave();
    assertThat(room.state().result()).isNull();

    cy.leave();
    assertThat(room.state().result()).isEqualTo(Result.win(bob.id()));
  }

  @Test
  void aPuckThatIsPinnedInACornerComesFree() {
    Rink rink = withPuck(10, 10, -7, -3);
    rink.boxOf(ann.id()).x = Box.SIZE / 2;
    rink.boxOf(ann.id()).y = Box.SIZE / 2;

    for (int tick = 0; tick < 15; tick++) {
      step(rink);
    }

    assertThat(rink.puck.x).isGreaterThan(100);
  }

  private Rink withPuck(double x, double y, double vx, double vy) {
    Rink rink = room.state();
    rink.faceOffTick = 0;
    rink.puck.x = x;
    rink.puck.y = y;
    rink.puck.vx = vx;
    rink.puck.vy = vy;
    return rink;
  }

  private static Rink step(Rink rink) {
    Puck.GAME.engine().update(rink);
    return rink;
  }
}
