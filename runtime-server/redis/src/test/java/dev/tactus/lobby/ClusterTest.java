package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.DUEL;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.engine.Phase;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.LongGame;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Bonus;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.redis.spi.RedisBackend;
import dev.tactus.replay.Replay;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.NodeStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes in this process, over a real Redis. */
class ClusterTest {
  private static final String EAST = "http://east.test";
  private static final String WEST = "http://west.test";

  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final LongGame game = new LongGame();
  private RedisServer redis;
  private FaultyDisk eastDisk;
  private FaultyDisk westDisk;
  private TestNode east;
  private TestNode west;

  @BeforeEach
  void startNodes(@TempDir Path folder) {
    redis = new RedisServer(folder);
    network.lastly(redis::close);
    eastDisk = new FaultyDisk(new RedisBackend(redis.uri()));
    east = start(EAST, eastDisk);
    westDisk = new FaultyDisk(new RedisBackend(redis.uri()));
    west = start(WEST, westDisk);
    eventually().until(() -> east.lobby.peers().size() == 2 && west.lobby.peers().size() == 2);
  }

  @Test
  void anyNodeListsARoomAndSendsItsClientsToTheOwner() {
    TestPlayer first = join(EAST, "den").seated();
    east.lobby.create(NewRoom.withCode("tally")).join();
    ServerMessage.Closed redirect = new Wire(west).say(Hellos.to("den")).farewell();
    assertThat(redirect.reason()).isEqualTo(CloseReason.MOVED);
    assertThat(redirect.address()).isEqualTo(EAST);

    join(WEST, "den").send(new Add(1));
    first.seesNumbers(1);
    List<RoomInfo> listed = east.lobby.rooms().join();
    assertThat(listed).singleElement().returns(2, RoomInfo::players);
    eventually().untilAsserted(() -> assertThat(west.lobby.rooms().join()).isEqualTo(listed));
  }

  @Test
  void twoWhoAskTwoNodesForAMatchAtTheSameMomentMeet() {
    for (int kind = 0; kind < 10; kind++) {
      var options = JoinOptions.defaults().withOptions(new Options(kind, true));
      TestPlayer one = network.join(EAST, DUEL, options);
      TestPlayer other = network.join(WEST, DUEL, options);
      assertThat(one.seated().status().room()).isEqualTo(other.seated().status().room());
      one.sees(it -> it.phase() == Phase.RUNNING);
    }
  }

  @Test
  void aCrowdThatAsksBothNodesIsSeatedInFull() {
    // Slow claims let the queues grow, and the nodes race for the names of the next matches.
    eastDisk.commitMillis = 3;
    westDisk.commitMillis = 1;
    for (int kind = 0; kind < 10; kind++) {
      var options = JoinOptions.defaults().withOptions(new Options(kind, true));
      List<TestPlayer> crowd =
          IntStream.range(0, 60 - 6 * kind)
              .mapToObj(at -> network.join(at % 2 == 0 ? EAST : WEST, DUEL, options))
              .toList();
      assertThat(crowd.stream().map(player -> player.seated().status().room()).distinct())
          .hasSize(crowd.size() / 2);
      crowd.forEach(player -> player.sees(it -> it.phase() == Phase.RUNNING));
    }
  }

  @Test
  void aDrainingNodeHandsOverItsRoomsAndItsPlayers() {
    TestPlayer player = join(EAST, "den").seated();
    east.lobby.create(NewRoom.named("tally", "empty")).join();
    player.send(new Add(1));
    east.lobby.drain().join();
    player.send(new Add(2));

    player.seesNumbers(1, 2);
    assertThat(new Wire(east).say(Hellos.to("new")).farewell().address()).isEqualTo(WEST);
    eventually().until(() -> west.lobby.localRooms().size() == 2);
  }

  @Test
  void aNodeThatIsCutOffLosesItsRoomAndConfirmsNothingMore() {
    TestPlayer player = join(EAST, "den").seated();
    Wire watcher = new Wire(east).say(Hellos.to("den"));
    assertThat(watcher.await(ServerMessage.Fallbacks.class).addresses()).containsExactly(WEST);
    player.send(new Add(1));
    player.seesNumbers(1);

    eastDisk.stuck = true;
    CompletableFuture<Void> issued =
        east.lobby.room("tally", "den").orElseThrow().issue(new Bonus(666));
    player.send(new Add(2));
    eventually().until(() -> west.lobby.room("tally", "den").isPresent());
    eastDisk.stuck = false;

    assertThat(watcher.farewell().reason().isTemporary()).isTrue();
    player.send(new Add(3));
    player.seesNumbers(1, 2, 3);
    eventually()
        .until(() -> east.lobby.localRooms().isEmpty() && issued.isCompletedExceptionally());
  }

  @Test
  void afterAnOutageOfTheStoreTheFirstNodeBackLeavesTheOthersTheirRooms() {
    TestPlayer eastern = join(EAST, "east").seated();
    TestPlayer western = join(WEST, "west").seated();
    eastDisk.stuck = true;
    westDisk.stuck = true;
    try (RoomStore store = RedisStore.connect(redis.uri())) {
      eventually()
          .until(
              () -> NodeStore.of(store).list().join().stream().allMatch(it -> it.owner() == null));
    }

    westDisk.stuck = false;
    western.send(new Add(1));
    western.seesNumbers(1);
    int tick = western.status().confirmedTick();
    western.sees(it -> it.tick() > tick + 5);
    eastDisk.stuck = false;
    eastern.send(new Add(2));
    eastern.seesNumbers(2);
    assertThat(west.lobby.localRooms()).hasSize(1);
  }

  @Test
  void aMatchWhoseLastTicksRedisLostPlaysOnLoadsElsewhereAndHasAReplay() throws IOException {
    TestPlayer player = join(EAST, "den").seated();
    player.send(new Add(1));
    player.seesNumbers(1);
    RedisServer.Past past = redis.remember();
    player.send(new Add(2));
    player.seesNumbers(1, 2);

    past.comeBack();
    player.send(new Add(3));
    player.seesNumbers(1, 2, 3);
    eastDisk.stuck = true;
    eventually().until(() -> west.lobby.room("tally", "den").isPresent());
    eastDisk.stuck = false;
    player.send(new Add(4));
    player.seesNumbers(1, 2, 3, 4);

    Replay replay =
        Replay.read(west.lobby.store().replay(player.status().roomId()).join().orElseThrow());
    assertThat(replay.parts()).hasSize(2);
    assertThat(replay.verify(TallyEngine.TALLY)).isPositive();
  }

  @Test
  void aRoomIsChargedToWhoeverEnteredItFirst() {
    long room = join(EAST, "den").seated().status().roomId();
    try (var jedis = redis.connect()) {
      eventually().until(() -> jedis.hexists("tactus:room:" + room, "account"));
    }
  }

  @Test
  void theDeadlineAndTheResultOfANodeThatHasGoneFallToAnother() {
    restartWithTheLongGame();
    game.receiversFail = true;
    TestPlayer ada = network.join(EAST, TALLY, LongGame.as("ada", "den")).seated();
    ada.finish();
    ada.rematch();
    ada.vanish();
    eventually().until(() -> east.lobby.localRooms().isEmpty());
    east.close();

    game.receiversFail = false;
    eventually()
        .until(
            () -> {
              game.skip(Duration.ofHours(6));
              return game.results.size() == 2;
            });

    assertThat(game.results)
        .extracting(result -> result.ending().name())
        .containsExactlyInAnyOrder("FINISHED", "ABANDONED");
  }

  @Test
  void eachLetterIsReceivedByOneOfTheNodes() {
    restartWithTheLongGame();
    TestPlayer ada = network.join(EAST, TALLY, LongGame.as("ada", "den")).seated();

    IntStream.range(0, 100).forEach(number -> ada.send(new Add(number)));

    eventually().until(() -> game.letters.size() >= 100);
    assertThat(game.letters).extracting(Letter::text).doesNotHaveDuplicates();
  }

  @Test
  void aUserIsErasedFromARoomThatAnotherNodeRuns() {
    restartWithTheLongGame();
    network.join(EAST, TALLY, LongGame.as("user-who-asked", "den")).seated();
    TestPlayer opponent = network.join(EAST, TALLY, LongGame.as("bo", "den")).seated();
    assertThat(everyValue()).contains("user-who-asked");

    west.lobby.erase(List.of("user-who-asked")).join();

    assertThat(everyValue()).doesNotContainIgnoringCase("user-who-asked");
    assertThat(opponent.closed().closeReason()).isEqualTo(CloseReason.ROOM_CLOSED);
    eventually().until(() -> !game.results.isEmpty());
  }

  private String everyValue() {
    try (var jedis = redis.connect()) {
      jedis.configSet("rdbcompression", "no");
      return jedis.keys("*").stream()
          .map(
              key ->
                  key
                      + new String(
                          Objects.requireNonNullElse(jedis.dump(key), new byte[0]), ISO_8859_1))
          .collect(Collectors.joining());
    }
  }

  private void restartWithTheLongGame() {
    east.close();
    west.close();
    Function<String, TestNode> start =
        address ->
            network.start(
                address,
                it ->
                    game.configure(it)
                        .advertise(address)
                        .store(network.own(RedisStore.connect(redis.uri()))));
    east = start.apply(EAST);
    west = start.apply(WEST);
  }

  private TestNode start(String address, FaultyDisk disk) {
    return network.start(address, it -> it.advertise(address).store(network.own(disk.open())));
  }

  private TestPlayer join(String address, String room) {
    return network.join(address, TALLY, JoinOptions.defaults().withRoom(room));
  }
}
