package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.room.HostedGame;
import dev.tactus.simulator.internal.Duel.Act;
import dev.tactus.simulator.internal.Duel.Stick;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Several seats on one client. */
class LocalPlayersTest {
  private static final Stick UP = new Stick(0, 1, 0);

  private final Ring ring = new Ring(Duel.game().localPlayers(3).players(1, 5));

  @Test
  void eachHasASeatANameAndAStickThatIsPredicted() {
    var sofa = ring.join();
    PlayerId second = add(sofa);
    assertThat(ring.server().players())
        .extracting(Player::name)
        .containsExactly("client 0", "client 0 2");
    int rollbacks = sofa.status().rollbacks();

    sofa.send(new Stick(1, 0, 0));
    sofa.send(second, UP);
    ring.repeat(0.05, 60, sofa.client::frame);
    assertThat(sofa.client.frame().current().fighters.get(second).stick).isEqualTo(UP);
    ring.repeat(1, 60, sofa.client::frame);

    assertThat(ring.server().fighters.get(second).stick).isEqualTo(UP);
    assertThat(ring.onServer(sofa).stick.x()).isOne();
    assertThat(sofa.status().rollbacks()).isEqualTo(rollbacks);
    assertThat(sofa.connections).isOne();
    ring.world.finish();
  }

  @Test
  void theyGoAwayComeBackSurviveACrashAndRematchTogether() {
    var sofa = ring.join();
    PlayerId second = add(sofa);
    sofa.send(second, UP);
    sofa.cut(2_000, 0);
    ring.run(1_000);
    assertThat(ring.server().players()).hasSize(2).allMatch(Player::away);

    ring.world.crash(500);
    ring.run(10_000);
    assertThat(ring.server().players()).hasSize(2).noneMatch(Player::away);
    assertThat(ring.server().fighters.get(second).stick).isEqualTo(UP);

    sofa.send(second, new Duel.Win());
    ring.run(1_000);
    assertThat(ring.server().result()).isEqualTo(Result.win(second));
    sofa.submit(GameClient::rematch);
    ring.run(1_000);
    assertThat(ring.server().phase()).isEqualTo(Phase.RUNNING);
    ring.world.finish();
  }

  @Test
  void aNewProcessWithTheSameSecretGetsAllItsSeatsBack() {
    JoinOptions options = ring.world.newcomer();
    var sofa = ring.join();
    PlayerId second = add(sofa);

    var reloaded = ring.world.join(options, Ring.ROUND_TRIP_100);
    ring.run(3_000);

    assertThat(reloaded.client.frame().localPlayers())
        .containsExactly(sofa.status().player(), second);
  }

  @Test
  void theyLeaveWithTheirClientWhetherItLeavesIsKickedOrStaysAway() {
    var host = ring.join();
    List<Consumer<SimClient<Duel, Act>>> endings =
        List.of(
            sofa -> sofa.drive(GameClient::close),
            sofa -> host.submit(it -> it.kick(sofa.status().player())),
            sofa -> sofa.stallMillis(100_000));
    for (var ending : endings) {
      var sofa = ring.join();
      add(sofa);
      assertThat(ring.server().players()).hasSize(3);
      ending.accept(sofa);
      ring.run(95_000);
      assertThat(ring.server().players()).hasSize(1);
    }
  }

  @Test
  void aClientThatIsNotTheHostRemovesItsOwnPlayerAndPlaysOn() {
    ring.join();
    var sofa = ring.join();
    PlayerId second = add(sofa);

    sofa.submit(it -> it.kick(second));
    sofa.send(second, new Duel.Win());
    ring.run(1_000);

    assertThat(sofa.client.frame().localPlayers()).containsExactly(sofa.status().player());
    assertThat(ring.refusals).containsExactly("That is none of this device's players.");
    ring.world.finish();
  }

  @Test
  void theGameTheRoomAndItsLockLimitThem() {
    var sofa = ring.join();
    IntStream.range(0, 3).forEach(unused -> sofa.submit(GameClient::addLocalPlayer));
    var other = ring.join();
    IntStream.range(0, 2).forEach(unused -> other.submit(GameClient::addLocalPlayer));
    ring.run(1_000);
    assertThat(ring.server().players()).hasSize(5);
    assertThat(ring.refusals).hasSize(2).first().isEqualTo("This game seats 3 on one device.");

    for (var hosted :
        List.of(
            HostedGame.of(Duel.game().build()),
            HostedGame.of(Duel.game().localPlayers(2).build()).withLockAtStart())) {
      var closed = new Ring(hosted);
      closed.join().submit(GameClient::addLocalPlayer);
      closed.run(1_000);
      assertThat(closed.refusals).hasSize(1);
      assertThat(closed.server().players()).hasSize(1);
    }
  }

  @Test
  void nobodyPlaysAnotherClientsSeat() {
    var sofa = ring.join();
    PlayerId second = add(sofa);
    var forger = ring.join();
    byte[] win = Duel_ActCodec.INSTANCE.toBytes(new Duel.Win());

    assertThatThrownBy(() -> forger.client.send(second, UP)).hasMessageContaining("localPlayers");
    forger.babble(new Submit(1, Submit.Kind.INPUT, 0, win, second).toBytes());
    ring.run(1_000);

    assertThat(ring.server().phase()).isEqualTo(Phase.RUNNING);
  }

  @Test
  void everyPromiseHoldsThroughFaults() {
    var hosted =
        HostedGame.of(Duel.game().localPlayers(3).players(2, 8).build())
            .withBots(
                () ->
                    (duel, me, controls) ->
                        controls.send(new Stick(controls.random().nextDouble(), 0, 0)))
            .withStandIns();
    for (int seed = 0; seed < Integer.getInteger("duel.seeds", 20); seed++) {
      assertThat(new Scenario<>(hosted, 3, 600, seed).play().failure())
          .as("seed %d", seed)
          .isEmpty();
    }
  }

  private PlayerId add(SimClient<Duel, Act> sofa) {
    sofa.submit(GameClient::addLocalPlayer);
    ring.repeat(1, 60, sofa.client::frame);
    List<PlayerId> seats = sofa.client.frame().localPlayers();
    return seats.get(seats.size() - 1);
  }
}
