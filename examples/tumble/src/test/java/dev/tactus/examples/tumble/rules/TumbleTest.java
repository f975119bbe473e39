package dev.tactus.examples.tumble.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.engine.Result;
import dev.tactus.room.HostedGame;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TumbleTest {
  private static final double ANNS_PIER = 15.6;
  private static final double BOBS_PIER = 20.4;

  private TestRoom<Harbour, Stick> room;
  private TestPlayer<Harbour, Stick> ann;
  private TestPlayer<Harbour, Stick> bob;

  @Test
  void aStackOfTenBoxesStandsForAMinuteThoughItNeverSleepsAndIsCopiedOnEveryTick() {
    begin(100, harbour -> stack(harbour, 2.2, 10));
    var codec = Tumble.GAME.stateCodec();
    Harbour harbour = room.state();
    harbour.world.getSettings().setAtRestDetectionEnabled(false);
    Harbour spare = codec.create();
    for (int tick = 0; tick < 60 * Tumble.TICKS_PER_SECOND; tick++) {
      Tumble.GAME.engine().update(harbour);
      Harbour next =
          tick % 30 == 0 ? codec.fromBytes(codec.toBytes(harbour)) : codec.copyInto(harbour, spare);
      spare = harbour;
      harbour = next;
    }

    for (int row = 0; row < 10; row++) {
      Crate crate = harbour.crates.get(row);
      assertThat(crate.x()).isCloseTo(2.2, within(0.2));
      assertThat(crate.y()).isCloseTo(Pier.TOP + 0.5 + row, within(0.2));
    }
  }

  @Test
  void higherCratesEarnMoreAndTheMostPointsWin() {
    begin(
        3,
        harbour -> {
          stack(harbour, ANNS_PIER, 3);
          stack(harbour, BOBS_PIER - 0.6, 2);
          stack(harbour, BOBS_PIER + 0.6, 1);
        });
    room.advanceSeconds(4);

    assertThat(room.state().drones).extracting(drone -> drone.points).containsExactly(18, 12);
    assertThat(room.state().result()).isEqualTo(Result.win(ann.id()));
  }

  @Test
  void equalPointsAreADraw() {
    begin(1, harbour -> {});
    room.advanceSeconds(2);

    assertThat(room.state().result()).isEqualTo(Result.draw());
  }

  @Test
  void aMagnetStealsARivalsCrateAndOneThatSinksComesBackToADepot() {
    begin(60, harbour -> stack(harbour, BOBS_PIER, 1));
    fly(bob, 1, 0, 30);
    fly(ann, 1, 0, 21);
    room.advanceSeconds(3);
    ann.send(new Stick.Fly(0, -1));
    room.advanceUntil(harbour -> harbour.crates.get(0).isHeld(), 150);
    fly(ann, 0, 1, 15);
    assertThat(room.state().worthOf(room.state().drones.get(1).pier)).isZero();

    fly(ann, -1, 0, 10);
    room.advanceSeconds(4);
    ann.send(new Stick.Drop());
    room.advanceSeconds(6);
    assertThat(bob.effects())
        .extracting(effect -> ((Commotion) effect).kind())
        .containsExactly(Commotion.Kind.GRAB, Commotion.Kind.SPLASH);
    assertThat(room.state().depots).anyMatch(depot -> depot.isUnder(room.state().crates.get(0)));
  }

  @Test
  void aMagnetLeavesItsOwnCratesAlone() {
    begin(60, harbour -> stack(harbour, ANNS_PIER, 1));
    fly(ann, 0, -1, 70);

    assertThat(room.state().drones.get(0).magnet.y()).isLessThan(Pier.TOP + 1.3);
    assertThat(ann.effects()).isEmpty();
  }

  @Test
  void aDroneStaysInTheHarbourAndStopsWhenItsPilotDropsOut() {
    begin(60, harbour -> {});
    assertThat(ann.send(new Stick.Fly(Integer.MIN_VALUE, 0))).isFalse();
    ann.send(new Stick.Fly(-1, 1));
    room.advanceSeconds(5);
    ann.disconnect();

    Drone drone = room.state().drones.get(0);
    assertThat(drone.x()).isCloseTo(1, within(0.2));
    assertThat(drone.y()).isCloseTo(Harbour.HEIGHT - 1, within(0.2));
    assertThat(drone.heading).isEqualTo(new Stick.Fly(0, 0));
  }

  @Test
  void aPlayerWhoLeavesTakesTheirBodiesAndJointsAndTheLastOneWins() {
    begin(60, harbour -> {});
    int bodies = room.state().world.getBodyCount();
    int joints = room.state().world.getJointCount();
    room.join("Cy").leave();
    assertThat(room.state().world.getBodyCount()).isEqualTo(bodies);
    assertThat(room.state().world.getJointCount()).isEqualTo(joints);

    bob.leave();
    assertThat(room.state().result()).isEqualTo(Result.win(ann.id()));
  }

  private void begin(int seconds, Consumer<Harbour> scene) {
    var hosted = HostedGame.of(Tumble.GAME).withSetUp((harbour, setup) -> scene.accept(harbour));
    room = TestRoom.of(hosted, new Tumble.Options(seconds), 1);
    ann = room.join("Ann");
    bob = room.join("Bob");
  }

  /** Stacks crates as a careful player might: each a little off the one below. */
  private static void stack(Harbour harbour, double x, int rows) {
    for (int row = 0; row < rows; row++) {
      harbour.add(harbour.crates, new Crate(x + 0.02 * (row % 3 - 1), Pier.TOP + 0.5 + row));
    }
  }

  private void fly(TestPlayer<Harbour, Stick> pilot, int right, int up, int ticks) {
    pilot.send(new Stick.Fly(right, up));
    room.advanceTicks(ticks);
    pilot.send(new Stick.Fly(0, 0));
  }
}
