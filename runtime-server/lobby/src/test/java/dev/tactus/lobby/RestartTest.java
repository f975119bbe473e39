package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.DUEL;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientStatus.State;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.PlayerId;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.NodeStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {
  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final FaultyDisk disk = new FaultyDisk();

  @Test
  void playersComeBackToTheirSeatsAfterARestartOverSqlite(@TempDir Path folder) {
    RoomStore store = RoomStore.inFolder(folder);
    TestNode old = network.start(it -> it.store(store));
    TestPlayer player = network.join("den").seated();
    PlayerId seat = player.status().player();
    player.send(new Add(1));
    player.seesNumbers(1);

    old.lobby.drain().join();
    assertThat(old.lobby.health()).isEqualTo(Health.DRAINING);
    assertThat(new Wire(old).say(Hellos.to("new")).farewell().reason())
        .isEqualTo(CloseReason.TRY_AGAIN);
    player.send(new Add(2));
    store.close();

    start(RoomStore.inFolder(folder));
    player.seesNumbers(1, 2);
    assertThat(player.status().player()).isEqualTo(seat);
  }

  @Test
  void storedRoomsLoadUnaskedAndKeepTheirPrivacy() {
    TestNode old = start(disk.open());
    String code = old.lobby.create(NewRoom.withCode("tally")).join().info().name();
    old.lobby.create(NewRoom.named("duel", "den")).join();
    old.close();

    TestNode node = start(disk.open());
    eventually().until(() -> node.lobby.localRooms().size() == 2);
    assertThat(node.lobby.room("tally", code)).isPresent();
    assertThat(node.lobby.rooms().join()).extracting(RoomInfo::name).containsExactly("den");
  }

  @Test
  void aWaitingQuickMatchStillFindsItsOpponentAfterARestart() {
    TestNode old = start(disk.open());
    TestPlayer waiting = network.join(DUEL, JoinOptions.defaults()).seated();
    old.close();
    TestNode node = start(disk.open());
    eventually().until(() -> node.gauge("tactus.clients") == 1);
    network.join(DUEL, JoinOptions.defaults()).seated();
    waiting.sees(it -> it.players().size() == 2);
  }

  @Test
  void aRoomThatCannotLoadIsReportedOnceAndKeptWhileOthersLoad() {
    try (RoomStore store = disk.open()) {
      var granted =
          (Claim.Granted)
              NodeStore.of(store)
                  .claim(new RoomName("tally", "bad"), true, "", Lease.Listener.DEAF)
                  .join();
      granted.lease().append(new RoomWrite(RoomWrite.Kind.SNAPSHOT, 0, 0, new byte[] {99}));
    }
    TestNode node = start(disk.open());
    assertThat(network.join("bad").closed().closeReason()).isEqualTo(CloseReason.ROOM_FAILED);
    assertThat(network.join("bad").closed().detail()).contains("cannot load");
    network.join("good").seated();

    assertThat(log.text()).containsOnlyOnce("\"tally/bad\" cannot be loaded").contains("format 99");
    assertThat(node.lobby.store().list().join()).hasSize(2);
    assertThat(node.lobby.rooms().join()).extracting(RoomInfo::name).containsExactly("good");
  }

  @Test
  void aFullStorePausesRoomsAndDelaysNewOnesUntilItHasRoomAgain() {
    TestNode node = start(disk.open());
    TestPlayer player = network.join("den").seated();
    disk.full = true;
    assertPaused(node, player);
    assertThat(new Wire(node).say(Hellos.to("new")).farewell().detail()).contains("storage");
    assertThat(new Wire(node).say(Hellos.to("den")).farewell().detail()).contains("storage");
    assertThat(node.lobby.room("tally", "den").orElseThrow().info().players()).isOne();
    disk.full = false;
    player.seesNumbers(1);
    network.join(TALLY, JoinOptions.defaults()).seated();
    eventually().until(() -> node.lobby.health() == Health.READY);
  }

  @Test
  void aStoreThatHangsWithoutFailingIsNoticedToo() {
    TestNode node = start(disk.open());
    TestPlayer player = network.join("den").seated();
    disk.stuck = true;
    assertPaused(node, player);
    disk.stuck = false;
    player.seesNumbers(1);
    eventually().until(() -> node.lobby.health() == Health.READY);
  }

  @Test
  void drainingGivesUpOnAStoreThatHangsAndSendsThePlayersAway() {
    RoomStore store = network.own(disk.open());
    TestNode node = network.start(it -> it.store(store).limits().drain(Duration.ofMillis(300)));
    TestPlayer player = network.join("den").seated();
    disk.stuck = true;
    node.lobby.drain().join();
    disk.stuck = false;
    eventually().until(() -> player.status().state() == State.RECONNECTING);
    assertThat(log.text()).contains("1 rooms were not saved");
  }

  private static void assertPaused(TestNode node, TestPlayer player) {
    player.send(new Add(1));
    eventually().until(() -> player.status().state() == State.PAUSED);
    eventually().until(() -> node.lobby.health() == Health.STORE_UNAVAILABLE);
    assertThat(player.sees(it -> true).numbers).isEqualTo(List.of());
  }

  private TestNode start(RoomStore store) {
    return network.start(it -> it.store(network.own(store)));
  }
}
