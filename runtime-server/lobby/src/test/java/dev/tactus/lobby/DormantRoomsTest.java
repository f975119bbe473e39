package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.core.Seating;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.LongGame;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TestConfig;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.Rest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DormantRoomsTest {
  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final LongGame game = new LongGame();
  private final FaultyDisk disk = new FaultyDisk();
  private TestNode node;

  @Test
  void aRoomLeavesMemoryAndReturnsForItsPlayerWithTheTimeCounted() {
    start(config -> {});
    TestPlayer ada = LongGame.join(network, "ada", "den");
    ada.send(new Add(1));
    ada.seesNumbers(1);
    ada.vanish();
    awaitNoRooms();
    assertThat(node.lobby.rooms().join()).isEmpty();
    restart();
    assertThat(node.lobby.localRooms()).isEmpty();

    game.skip(Duration.ofDays(2));
    Tally seen = LongGame.join(network, "ada", "den").sees(it -> !it.players().get(0).away());

    assertThat(seen.numbers).containsExactly(1);
    assertThat(seen.players()).hasSize(1);
    assertThat(Duration.ofSeconds(seen.tick() / TallyEngine.TALLY.ticksPerSecond()).toHours())
        .isEqualTo(48);
  }

  @Test
  void aDeadlineFiresWithNobodyThereAndNotEarly() throws InterruptedException {
    start(config -> {});
    LongGame.join(network, "ada", "den").vanish();
    awaitNoRooms();
    game.skip(LongGame.GRACE.minusMinutes(5));
    restart();
    Thread.sleep(1200);
    assertThat(node.lobby.localRooms()).isEmpty();

    // The seat expires, and then the room rests again until it has been empty for its idle time.
    game.skip(Duration.ofMinutes(5));
    eventually().until(() -> !node.lobby.localRooms().isEmpty());
    awaitNoRooms();
    game.skip(Duration.ofDays(1));

    eventually().until(() -> !game.results.isEmpty());
    assertThat(game.results.get(0).ending()).isEqualTo(MatchResult.Ending.ABANDONED);
    eventually()
        .untilAsserted(
            () ->
                assertThatThrownBy(node.lobby.open("tally", "den")::join)
                    .hasMessageContaining("no such room"));
  }

  @Test
  void aHandleOutlivesItsRoomsRestButNotItsEnd() {
    start(config -> {});
    RoomHandle handle = node.lobby.create(NewRoom.named("tally", "den")).join();
    awaitNoRooms();

    handle.issue(new TallyEngine.Bonus(5)).join();

    assertThat(((Tally) handle.state().join()).numbers).containsExactly(5);
    node.lobby.open("tally", "den").join().close("Enough.").join();
    awaitNoRooms();
    node.lobby.create(NewRoom.named("tally", "den")).join();
    assertThatThrownBy(handle.state()::join).hasCauseInstanceOf(Refusal.class);
  }

  @Test
  void stoppingTheServerPutsIdleRoomsToRestAndEachIsWokenDespiteALimitAndOneThatCannotLoad()
      throws InterruptedException {
    try (RoomStore store = disk.open()) {
      for (int at = 0; at < 20; at++) {
        var granted =
            (Claim.Granted)
                NodeStore.of(store)
                    .claim(
                        new RoomName(at % 2 == 0 ? "tally" : "other", "bad" + at),
                        true,
                        "",
                        Lease.Listener.DEAF)
                    .join();
        granted.lease().append(new RoomWrite(RoomWrite.Kind.SNAPSHOT, 0, 0, new byte[1]));
        granted.lease().rest(new Rest(0, 1)).join();
      }
    }
    start(config -> {});
    for (int at = 0; at < 20; at++) {
      node.lobby
          .create(NewRoom.named("tally", "r" + at))
          .join()
          .issue(new TallyEngine.Bonus(at))
          .join();
    }
    // A room that has a tick to run yet is only saved.
    Thread.sleep(500);
    node.close();
    game.skip(Duration.ofDays(2));

    RoomStore store = start(config -> config.limits(limits -> limits.rooms(10)));

    eventually()
        .untilAsserted(
            () ->
                assertThat(store.history().join())
                    .filteredOn(room -> room.closedAt() == null)
                    .allMatch(room -> room.name().name().startsWith("bad")));
  }

  @Test
  void quickMatchIsNotHeldUpByDormantMatches() {
    start(config -> {});
    Function<String, TestPlayer> quickMatch =
        user ->
            network
                .join(TallyEngine.TALLY, LongGame.as(user, "").withSeating(Seating.quickMatch()))
                .seated();
    var players = new ArrayList<TestPlayer>();
    for (int at = 0; at < 12; at++) {
      players.add(quickMatch.apply("user" + at));
      players.get(at).finish();
    }
    players.forEach(TestPlayer::vanish);
    awaitNoRooms();

    quickMatch.apply("newcomer").sees(it -> it.players().size() == 1);

    assertThat(node.lobby.localRooms())
        .as("the first match, and the new one")
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void withTheDefaultWaitsARoomStays() throws InterruptedException {
    node = network.start();
    network.join(TallyEngine.TALLY, LongGame.as("", "den")).seated().vanish();
    Thread.sleep(2500);
    assertThat(node.lobby.localRooms()).hasSize(1);
  }

  private void awaitNoRooms() {
    eventually().until(() -> node.lobby.localRooms().isEmpty());
  }

  private void restart() {
    node.close();
    start(config -> {});
    eventually().until(() -> node.lobby.health() == Health.READY);
  }

  private RoomStore start(Consumer<TestConfig> settings) {
    RoomStore store = network.own(disk.open());
    node = network.start(it -> settings.accept(game.configure(it).store(store)));
    return store;
  }
}
