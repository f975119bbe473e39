package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.CROWD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.engine.Player;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Stall;
import dev.tactus.lobby.fixture.TallyEngine.ThrowInHandle;
import dev.tactus.lobby.fixture.TallyEngine.ThrowInUpdate;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.lobby.internal.LoggedDesync;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FaultsTest {
  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();

  @Test
  void twentyClientsWhoRaceForFourSeatsOverASlowStoreGetOneRoster() {
    var disk = new FaultyDisk();
    disk.commitMillis = 60;
    TestNode node = network.start(it -> it.store(network.own(disk.open())));
    List<TestPlayer> racers = Stream.generate(() -> network.join("den")).limit(20).toList();
    List<TestPlayer> seated = racers.stream().filter(it -> it.settled().connected()).toList();

    assertThat(racers.stream().map(TestPlayer::status).map(ClientStatus::closeReason))
        .filteredOn(CloseReason.FULL::equals)
        .hasSize(16);
    assertThat(seated.stream().map(it -> it.status().player())).hasSize(4).doesNotHaveDuplicates();
    assertThat(
            seated.stream()
                .map(player -> player.sees(it -> it.players().size() == 4).players())
                .distinct())
        .hasSize(1);
    assertThat(node.lobby.localRooms()).hasSize(1);
  }

  @Test
  void aThousandRoomsThatNobodyEntersLeaveNoRoomAndNoTimer() {
    TestNode node = network.start(it -> it.rooms().idleMillis(200));
    IntStream.range(0, 1000)
        .mapToObj(number -> node.lobby.create(NewRoom.named("tally", "room " + number)))
        .toList()
        .forEach(CompletableFuture::join);
    eventually().until(() -> node.gauge("tactus.rooms") == 0 && node.pendingTimers() == 0);
    assertThat(node.lobby.localRooms()).isEmpty();
    assertThat(node.lobby.store().list().join()).isEmpty();
  }

  @Test
  void fiftyClientsWhoVanishAtOnceEachLeaveOnce() {
    TestNode node = network.start(it -> it.rooms().graceMillis(0));
    TestPlayer witness = network.join(CROWD, JoinOptions.defaults().withRoom("den")).seated();
    List<Wire> crowd =
        Stream.generate(() -> new Wire(node).say(new Hellos(CROWD, Seating.join("den")).build()))
            .limit(50)
            .toList();
    witness.sees(it -> it.players().size() == 51);
    witness.send(new Add(1));
    crowd.parallelStream().forEach(Wire::close);

    assertThat(witness.sees(it -> it.players().size() == 1).players()).noneMatch(Player::away);
    witness.seesNumbers(1);
    assertThat(node.gauge("tactus.clients")).isOne();
    assertThat(node.gauge("tactus.connections")).isOne();
    assertThat(log.text()).doesNotContain("ERROR");
  }

  @Test
  void anUpdateThatThrowsStopsOnlyItsRoom() {
    network.start();
    List<TestPlayer> others = List.of(network.join("a").seated(), network.join("b").seated());
    TestPlayer unlucky = network.join("c").seated();
    unlucky.send(new ThrowInUpdate());

    eventually().until(() -> !unlucky.status().connected());
    assertThat(unlucky.status().closeReason()).isNull();
    eventually()
        .untilAsserted(
            () -> assertThat(log.text()).contains("\"tally/c\"", "replay", "TallyEngine.update"));
    others.forEach(player -> player.send(new Add(1)));
    others.forEach(player -> player.seesNumbers(1));
  }

  @Test
  void aPlayerCanNeitherForgeALineOfTheLogNorFillIt() {
    network.start();
    TestPlayer player = network.join("\" den").seated();
    for (int repeat = 0; repeat < 100; repeat++) {
      player.send(new ThrowInHandle("x\nFORGED \u001b[2J"));
    }
    player.send(new Add(1));
    player.seesNumbers(1);

    assertThat(log.text()).contains("\"tally/\\\" den\"", "FORGED", "TallyEngine.handle");
    assertThat(log.text()).doesNotContain("\nFORGED", "\u001b");
    assertThat(log.text().lines().filter(line -> line.contains("plays on"))).hasSizeLessThan(50);
  }

  @Test
  void aSlowUpdateIsNamedWithItsRoomAndStack() {
    network.start(it -> it.limits().slowTick(Duration.ofMillis(40)));
    TestPlayer player = network.join("den").seated();
    eventually()
        .untilAsserted(
            () -> {
              if (player.status().pending() == 0) {
                player.send(new Stall(200));
              }
              assertThat(log.text()).contains("\"tally/den\" is slow", "TallyEngine.stall");
            });
  }

  @Test
  void aDesyncIsCountedLoggedAndKeptForTheConsole() {
    TestNode node = network.start();
    Wire wire = new Wire(node).say(Hellos.to("den"));
    wire.welcome();
    wire.say(new ClientMessage.Desync(0, 1, 0));

    LoggedDesync report = eventually().until(node.lobby::desyncs, it -> !it.isEmpty()).get(0);
    assertThat(report.room()).isEqualTo("den");
    assertThat(log.text()).contains(report.description());
    assertThat(node.meters.counter("tactus.desyncs", "game", "tally").count()).isOne();
  }

  @Test
  void manyRoomsShareEachWakeUp() {
    TestNode node = network.start();
    IntStream.range(0, 100)
        .mapToObj(number -> new Wire(node).say(Hellos.to("room " + number)))
        .toList()
        .forEach(Wire::welcome);
    var ticks = node.meters.timer("tactus.tick.duration", "game", "tally");
    long ticksBefore = ticks.count();
    long wakeUpsBefore = node.wakeUps();
    eventually().until(() -> ticks.count() - ticksBefore >= 2_000);
    assertThat(node.wakeUps() - wakeUpsBefore).isLessThan((ticks.count() - ticksBefore) / 4);
  }
}
