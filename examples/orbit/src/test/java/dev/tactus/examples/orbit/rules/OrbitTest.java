package dev.tactus.examples.orbit.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.examples.orbit.rules.Action.Throw;
import dev.tactus.examples.orbit.rules.Action.Walk;
import dev.tactus.examples.orbit.rules.Action.Zap;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrbitTest {
  private static final Throw AT_BOB = new Throw(0, 1);
  private static final Throw AT_THE_GROUND = new Throw(Math.PI, 0);

  private final TestRoom<Space, Action> room = TestRoom.of(faceToFace());
  private final TestPlayer<Space, Action> ann = room.join("Ann");
  private final TestPlayer<Space, Action> bob = room.join("Bob");

  @Test
  void anApeWalksAroundItsPlanetUntilToldToStop() {
    ann.send(new Walk(1));
    room.advanceSeconds(2);
    ann.send(new Walk(0));
    Ape stopped = apeOf(ann);
    assertThat(stopped.radians).isBetween(1.5, 2.5);
    assertThat(Math.hypot(stopped.x - 100, stopped.y - 200)).isCloseTo(62, within(1e-9));

    room.advanceSeconds(1);
    assertThat(apeOf(ann).radians).isEqualTo(stopped.radians);
    ann.send(new Walk(-1));
    assertThat(apeOf(ann).radians).isLessThan(stopped.radians);
  }

  @Test
  void theApeOfAPlayerWhoDropsOutStandsStill() {
    ann.send(new Walk(1));
    ann.disconnect();

    assertThat(apeOf(ann).walking).isZero();
  }

  @Test
  void everyPlanetPullsOnABanana() {
    var banana = new Banana(ann.id());
    banana.fly(List.of(new Planet(100, 0, 50), new Planet(0, -200, 50)));

    assertThat(banana.vx).isPositive();
    assertThat(banana.vy).as("a quarter, from twice as far").isEqualTo(-banana.vx / 4);
  }

  @Test
  void aHitScoresAPointAndTheVictimLandsElsewhereWithAShield() {
    Ape before = apeOf(bob);
    throwAndWait(AT_BOB);

    assertThat(apeOf(ann).points).isEqualTo(1);
    assertThat(apeOf(bob).radians).isNotEqualTo(before.radians);
    assertThat(apeOf(bob).shieldedUntilTick).isGreaterThan(room.state().tick());
    assertThat(bob.effects()).isEqualTo(ann.effects()).hasSize(1);
    assertThat(((Blast) bob.effects().get(0)).hits()).isEqualTo(1);
  }

  @Test
  void aShieldStopsHits() {
    Space space = room.state();
    space.apeOf(bob.id()).shieldedUntilTick = Integer.MAX_VALUE;
    flyToTheEnd(space, AT_BOB);

    assertThat(space.apeOf(ann.id()).points).isZero();
  }

  @Test
  void aBananaThatFallsBackOnItsThrowerCostsAPoint() {
    Space space = room.state();
    space.apeOf(ann.id()).points = 1;
    flyToTheEnd(space, new Throw(0, 0));

    assertThat(space.apeOf(ann.id()).points).isZero();
  }

  @Test
  void theFirstToReachThePointsWins() {
    Space space = room.state();
    space.apeOf(ann.id()).points = 4;
    flyToTheEnd(space, AT_BOB);

    assertThat(space.result()).isEqualTo(Result.win(ann.id()));
  }

  @Test
  void anExplosionCarvesACraterThatTheApeSinksInto() {
    double before = apeOf(ann).x;
    throwAndWait(AT_THE_GROUND);
    room.advanceTicks(1);

    Planet planet = room.state().planets.get(0);
    assertThat(planet.heightAt(0)).isBetween(50 - 17 - 5.0, 50 - 17.0);
    assertThat(planet.heightAt(Math.PI / 2)).isEqualTo(50);
    assertThat(apeOf(ann).x).isLessThan(before - 15);
  }

  @Test
  void noExplosionCarvesTheCore() {
    for (int thrown = 0; thrown < 4; thrown++) {
      throwAndWait(AT_THE_GROUND);
      room.advanceTicks(Ape.RELOAD_TICKS);
    }

    assertThat(Arrays.stream(room.state().planets.get(0).heights).min()).hasValue(50 * Planet.CORE);
  }

  @Test
  void aBananaThatEscapesDoesNotFlyForEver() {
    ann.send(new Throw(-1.2, 1));
    room.advanceTicks(Banana.LIFE_TICKS - 5);
    assertThat(room.state().bananas).hasSize(1);

    room.advanceTicks(5);
    assertThat(room.state().bananas).isEmpty();
  }

  @Test
  void theAngleTheForceAndTheRateOfThrowsAreBounded() {
    for (double bad : new double[] {-4, 4, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThat(ann.send(new Throw(bad, 0.5))).isFalse();
      assertThat(ann.send(new Throw(0, bad))).isFalse();
      assertThat(ann.send(new Walk(bad))).isFalse();
      assertThat(ann.send(new Zap(bad, 0, List.of()))).isFalse();
    }
    assertThat(ann.send(AT_BOB)).isTrue();
    assertThat(ann.send(AT_BOB)).isFalse();
    room.advanceTicks(Ape.RELOAD_TICKS);
    assertThat(ann.send(AT_BOB)).isTrue();
  }

  @Test
  void aPlayerWhoLeavesTakesApeAndBananasAlong() {
    ann.send(AT_BOB);
    ann.leave();

    assertThat(room.state().apes).hasSize(1);
    assertThat(room.state().bananas).isEmpty();
  }

  @Test
  void theLastPlayerLeftWins() {
    var room = TestRoom.of(Orbit.GAME);
    var ann = room.join("Ann");
    var bob = room.join("Bob");
    var cy = room.join("Cy");
    ann.leave();
    assertThat(room.state().result()).isNull();

    cy.leave();
    assertThat(room.state().result()).isEqualTo(Result.win(bob.id()));
  }

  @Test
  void aZapHitsAnApeWhereItsSenderSawItAndStunsIt() {
    room.advanceTicks(1);
    double whenBobStoodInLine = room.state().tick();
    bob.send(new Walk(1));
    room.advanceUntil(space -> Math.abs(space.apeOf(bob.id()).y - 200) > Ape.RADIUS, 20);

    ann.send(new Zap(0, whenBobStoodInLine, List.of(ann.id())));

    assertThat(((Beam) ann.effects().get(0)).hit()).isTrue();
    assertThat(bob.send(AT_BOB)).isFalse();
    double stunnedAt = apeOf(bob).radians;
    room.advanceTicks(5);
    assertThat(apeOf(bob).radians).isEqualTo(stunnedAt);
    room.advanceTicks(Zaps.STUN_TICKS);
    assertThat(apeOf(bob).radians).isGreaterThan(stunnedAt);
    assertThat(ann.send(new Zap(0, 0, List.of()))).as("before it has recharged").isFalse();
  }

  @Test
  void aZapThatClaimsTooOldAViewMissesAndAPlanetStopsIt() {
    bob.send(new Walk(1));
    room.advanceTicks(30);

    ann.send(new Zap(0, 0, List.of(ann.id())));

    Beam beam = (Beam) ann.effects().get(0);
    assertThat(beam.hit()).isFalse();
    assertThat(beam.to().x()).isCloseTo(450, within(3.1));
  }

  @Test
  void twoPlayersOfOneClientHaveAnApeEach() {
    var sofa = TestRoom.of(Orbit.GAME);
    var ann = sofa.join("Ann");
    var friend = ann.addLocalPlayer();

    friend.send(new Walk(0.5));

    assertThat(sofa.state().apes).extracting(ape -> ape.walking).containsExactly(0.0, 0.5);
  }

  private void throwAndWait(Throw aim) {
    assertThat(ann.send(aim)).isTrue();
    room.advanceUntil(space -> space.bananas.isEmpty(), Banana.LIFE_TICKS);
  }

  private void flyToTheEnd(Space space, Throw aim) {
    space.bananas.add(Banana.thrown(space.apeOf(ann.id()), aim));
    while (!space.bananas.isEmpty()) {
      Orbit.GAME.engine().update(space);
    }
  }

  private Ape apeOf(TestPlayer<Space, Action> player) {
    return room.state().apeOf(player.id());
  }

  /** Adds an engine to the real one, which stands two apes face to face on two planets. */
  private static Game<Space, Action> faceToFace() {
    Engine<Space, Action> layout =
        new Engine<>() {
          @Override
          public void handleServerEvent(Space space, ServerEvent event) {
            if (event instanceof RoomEvent.Started) {
              space.planets.clear();
              for (Ape ape : space.apes) {
                ape.planet = space.planets.size();
                ape.radians = ape.planet * Math.PI;
                ape.shieldedUntilTick = 0;
                space.planets.add(new Planet(100 + 400 * ape.planet, 200, 50));
              }
            }
          }
        };
    return Game.builder("face-to-face", SpaceCodec.INSTANCE, ActionCodec.INSTANCE)
        .engine(Orbit.GAME.engine())
        .engine(layout)
        .continuous(Walk.class)
        .players(2, 2)
        .options(Orbit_OptionsCodec.INSTANCE, (Orbit.Options) Orbit.GAME.defaultOptions())
        .build();
  }
}
