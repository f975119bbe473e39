package dev.tactus.examples.tanks.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Result;
import dev.tactus.engine.Setup;
import dev.tactus.examples.tanks.rules.Order.EndTurn;
import dev.tactus.examples.tanks.rules.Order.Move;
import dev.tactus.examples.tanks.rules.Order.Shoot;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TanksTest {
  // Each digit is the tank with that id. Ann has 0 and 1, and Bob 2 and 3.
  private static final String[] SKIRMISH = {
    "............",
    "..^.........",
    ".~0.2.......",
    "..1.........",
    "...3........",
    "............",
    "............",
    "............"
  };

  private final TestRoom<Battle, Order> room = TestRoom.of(skirmish());
  private final TestPlayer<Battle, Order> ann = room.join("Ann");
  private final TestPlayer<Battle, Order> bob = room.join("Bob");

  @BeforeEach
  void giveAnnAFreshTurn() {
    if (room.state().turn == Side.WEST) {
      ann.send(new EndTurn());
    }
    bob.send(new EndTurn());
  }

  @Test
  void twoPlayersBeginWithTwoTanksEachOnTheServersMap() {
    var real = TestRoom.of(TanksHost.hosted(TiledMap.bundled()));
    var first = real.join("Ann");
    assertThat(real.state().phase()).isEqualTo(Phase.WAITING);
    real.join("Bob");

    Battle battle = first.client().confirmedState();
    assertThat(battle.phase()).isEqualTo(Phase.RUNNING);
    assertThat(battle.terrain).isEqualTo(TiledMap.bundled());
    assertThat(battle.terrain.squares()).hasSize(12 * 8);
    assertThat(battle.army(Side.WEST)).extracting(tank -> tank.stamina).containsExactly(2000, 2000);
    assertThat(battle.army(Side.EAST)).extracting(tank -> tank.stamina).containsExactly(2000, 2000);
    assertThatThrownBy(() -> real.join("Cy")).hasMessageContaining("FULL");
  }

  @Test
  void aTankWhosePostIsBlockedBeginsBesideIt() {
    assertThat(Terrain.drawn(SKIRMISH).starts()).startsWith(new Square(1, 1), new Square(1, 5));
  }

  @Test
  void eachTankMovesUpToTwoSquaresInATurn() {
    assertRefused(ann, new Move(1, new Square(2, 6)), "Too far");
    assertThat(ann.send(new Move(1, new Square(2, 5)))).isTrue();
    assertRefused(ann, new Move(1, new Square(2, 6)), "already moved");

    assertThat(ann.send(new Move(0, new Square(3, 2)))).isTrue();
    assertRefused(ann, new Move(0, new Square(3, 0)), "Too far");
    assertThat(ann.send(new Move(0, new Square(3, 1)))).isTrue();
    assertThat(room.state().tank(0).square).isEqualTo(new Square(3, 1));
  }

  @Test
  void aTankEntersNoMountainWaterOrTank() {
    assertRefused(ann, new Move(0, new Square(2, 1)), "mountains");
    assertRefused(ann, new Move(0, new Square(1, 2)), "swim");
    assertRefused(ann, new Move(0, new Square(2, 3)), "A tank is already there");
    assertRefused(ann, new Move(0, new Square(4, 2)), "A tank is already there");
    assertRefused(ann, new Move(0, new Square(Integer.MIN_VALUE, 2)), "off the map");
  }

  @Test
  void aTankDrivesAroundObstaclesButNotThroughThem() {
    assertRefused(ann, new Move(0, new Square(2, 0)), "The way is blocked");
    assertRefused(ann, new Move(0, new Square(2, 4)), "The way is blocked");
    assertThat(ann.send(new Move(0, new Square(3, 1)))).isTrue();
  }

  @Test
  void aTankTurnsAndThenGlides() {
    ann.send(new Move(1, new Square(2, 5)));
    List<Tank> poses = new ArrayList<>();
    while (room.state().tank(1).isMoving()) {
      poses.add(room.state().tank(1));
      room.advanceTicks(1);
    }

    assertThat(poses).extracting(pose -> pose.headingDegrees).isSorted().contains(45, 90);
    assertThat(poses).extracting(pose -> pose.y).isSorted().contains(140, 144, 180, 216);
    assertThat(poses).allMatch(pose -> pose.y == 140 || pose.headingDegrees == 90);
    assertThat(room.state().tank(1).y).isEqualTo(220);
  }

  @Test
  void eachTankShootsOnceATurnUpToTwoSquaresAndTakes500() {
    assertRefused(ann, new Shoot(0, 3), "Out of range");
    assertRefused(ann, new Shoot(0, 1), "your own");
    assertThat(ann.send(new Shoot(0, 2))).isTrue();
    assertRefused(ann, new Shoot(0, 2), "already fired");
    assertThat(ann.send(new Shoot(1, 3))).isTrue();

    assertThat(room.state().tanks)
        .extracting(tank -> tank.stamina)
        .containsExactly(2000, 2000, 1500, 1500);
    assertThat(bob.effects()).startsWith(new Shot(0, new Square(2, 2), new Square(4, 2), false));
  }

  @Test
  void onlyThePlayerWhoseTurnItIsGivesOrdersAndOnlyToTheirOwnTanks() {
    assertRefused(bob, new Shoot(2, 0), "not your turn");
    assertRefused(bob, new EndTurn(), "not your turn");
    assertRefused(ann, new Move(2, new Square(5, 2)), "not yours");
    assertRefused(ann, new Move(9, new Square(5, 2)), "no such tank");
  }

  @Test
  void aTurnEndsWhenNothingIsLeftToDo() {
    ann.send(new Move(1, new Square(0, 3)));
    ann.send(new Move(0, new Square(3, 1)));
    assertThat(room.state().turn).isEqualTo(Side.WEST);

    ann.send(new Shoot(0, 2));
    assertThat(room.state().turn).isEqualTo(Side.EAST);
  }

  @Test
  void aTurnEndsAfter45Seconds() {
    room.advanceSeconds(44);
    assertThat(room.state().turn).isEqualTo(Side.WEST);
    room.advanceSeconds(2);
    assertThat(room.state().turn).isEqualTo(Side.EAST);
  }

  @Test
  void aRoomMayChooseAnotherTimeLimitWithinReason() {
    var hosted = TanksHost.hosted(Terrain.open());

    assertThat(TestRoom.of(hosted, new Tanks.Options(10), 0).state().turnTicks).isEqualTo(300);
    assertThatThrownBy(() -> TestRoom.of(hosted, new Tanks.Options(0), 0))
        .hasMessageContaining("from 5 to 3,600 seconds");
  }

  @Test
  void aTankAtZeroIsRemovedAndDestroyingBothWins() {
    shootFourTurns(0, 2);
    assertThat(room.state().tanks).extracting(tank -> tank.id).containsExactly(0, 1, 3);
    assertThat(room.state().result()).isNull();

    shootFourTurns(1, 3);
    assertThat(room.state().result()).isEqualTo(Result.win(ann.id()));
  }

  @Test
  void aRematchBeginsAfreshOnceBothAsk() {
    shootFourTurns(0, 2);
    shootFourTurns(1, 3);
    ann.rematch();
    assertThat(room.state().phase()).isEqualTo(Phase.FINISHED);
    bob.rematch();
    room.advanceTicks(1);

    assertThat(room.state().phase()).isEqualTo(Phase.RUNNING);
    assertThat(room.state().tanks).hasSize(4).allMatch(tank -> tank.stamina == 2000);
  }

  @Test
  void aPlayerWhoLeavesLosesButOneWhoReconnectsPlaysOn() {
    ann.disconnect();
    ann.reconnect();
    assertThat(ann.send(new Shoot(0, 2))).isTrue();

    ann.leave();
    assertThat(room.state().result()).isEqualTo(Result.win(bob.id()));
  }

  @Test
  void aSpectatorSeesEverythingAndDoesNothing() {
    var spectator = room.watch();
    ann.send(new Shoot(0, 2));

    assertThat(spectator.send(new EndTurn())).isFalse();
    assertThat(spectator.client().confirmedState().tank(2).stamina).isEqualTo(1500);
  }

  private void shootFourTurns(int tank, int target) {
    for (int turn = 0; turn < 4; turn++) {
      assertThat(ann.send(new Shoot(tank, target))).isTrue();
      ann.send(new EndTurn());
      bob.send(new EndTurn());
    }
  }

  private static void assertRefused(TestPlayer<Battle, Order> player, Order order, String reason) {
    assertThat(player.send(order)).isFalse();
    assertThat(player.refusals()).last().asString().contains(reason);
  }

  /** Adds an engine to the real one, which lays the skirmish out. */
  private static Game<Battle, Order> skirmish() {
    Engine<Battle, Order> layout =
        new Engine<>() {
          @Override
          public void setUp(Battle battle, Setup setup) {
            battle.terrain = Terrain.drawn(SKIRMISH);
            for (Tank tank : battle.tanks) {
              tank.square = Square.at(String.join("", SKIRMISH).indexOf('0' + tank.id));
              tank.arrive();
            }
          }
        };
    return Game.builder("skirmish", BattleCodec.INSTANCE, OrderCodec.INSTANCE)
        .engine(Tanks.GAME.engine())
        .engine(layout)
        .players(2, 2)
        .options(Tanks_OptionsCodec.INSTANCE, (Tanks.Options) Tanks.GAME.defaultOptions())
        .build();
  }
}
