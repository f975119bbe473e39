package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.ClientStatus.State;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Move;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.internal.KeptRooms.Choice;
import dev.tactus.replay.Replay;
import dev.tactus.store.RoomStore;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A failure unloads a room and leaves it in the store. */
class UnloadingTest {
  private static final JoinOptions IN_DEN =
      JoinOptions.defaults().withRoom("den").withSecret("the secret of a seat");

  private static final AtomicReference<Error> ACCIDENT = new AtomicReference<>();
  private static volatile boolean unlucky;
  private static volatile boolean spinning;

  @RegisterExtension final Network network = new Network();
  private final FaultyDisk disk = new FaultyDisk();

  private static final class Fragile implements Engine<Tally, Move> {
    @Override
    public void update(Tally tally) {
      if (Thread.currentThread().getName().equals("test-loop")) {
        Error thrown = ACCIDENT.getAndSet(null);
        if (thrown != null) {
          throw thrown;
        } else if (unlucky && tally.numbers.contains(13)) {
          throw new IllegalStateException("a bad deploy");
        }
        while (spinning && tally.numbers.contains(13)) {
          LockSupport.parkNanos(1_000_000);
        }
      }
    }
  }

  private static final Game<Tally, Move> FRAGILE =
      TallyEngine.rules("tally").engine(new Fragile()).build();

  @AfterEach
  void mend() {
    spinning = false;
    unlucky = false;
  }

  @Test
  void aMatchOutlastsABadDeploy() {
    TestNode bad = start(FRAGILE);
    TestPlayer player = breakTheRules(bad);
    bad.close();

    start(TALLY);
    assertThat(player.closed().closeReason()).isEqualTo(CloseReason.STALE_RULES);
    TestPlayer reloaded = network.join(TALLY, IN_DEN).seated();
    reloaded.seesNumbers(1);
    assertThat(reloaded.status().player()).isEqualTo(player.status().player());
  }

  @Test
  void itsPlayersAreToldToWaitAndStrangersThatItFailed() {
    TestPlayer player = breakTheRules(start(FRAGILE));
    eventually().until(() -> player.status().detail().contains("Your match is kept"));
    TestPlayer reloaded = network.join(FRAGILE, IN_DEN);
    eventually().until(() -> reloaded.status().detail().contains("Your match is kept"));

    TestPlayer stranger = network.join(FRAGILE, JoinOptions.defaults().withRoom("den"));
    assertThat(stranger.closed().closeReason()).isEqualTo(CloseReason.ROOM_FAILED);
  }

  @Test
  void theOperatorCanHaveTheSameRulesTryAgain() {
    TestNode node = start(FRAGILE);
    TestPlayer player = breakTheRules(node);
    unlucky = false;
    node.lobby.decide("tally", "den", Choice.RETRY).join();
    player.seesNumbers(1, 13);
    assertThat(node.lobby.keptRooms()).isEmpty();
  }

  @Test
  void theOperatorCanCloseItAndItsReplayStillThrows() {
    TestNode node = start(FRAGILE);
    TestPlayer player = breakTheRules(node);
    node.lobby.decide("tally", "den", Choice.CLOSE).join();
    assertThat(player.closed().closeReason()).isEqualTo(CloseReason.NOT_FOUND);

    Replay replay =
        Replay.read(node.lobby.store().replay(player.status().roomId()).join().orElseThrow());
    Game<Tally, Move> throwing =
        TallyEngine.rules("tally")
            .engine(
                new Engine<>() {
                  @Override
                  public void update(Tally tally) {
                    InvalidEvent.require(!tally.numbers.contains(13), "unlucky");
                  }
                })
            .build();
    assertThatThrownBy(() -> replay.verify(throwing)).hasMessageContaining("unlucky");
  }

  @Test
  void aRoomCaughtInMidPlayWaitsUntilTheOperatorLetsItGoBack() {
    RoomStore crashing = disk.open();
    network.start(it -> it.game(TALLY).store(crashing).limits().drain(Duration.ofMillis(100)));
    TestPlayer player = network.join(TALLY, IN_DEN).seated();
    player.send(new Add(1));
    player.seesNumbers(1);
    crashing.close();

    TestNode node = start(FRAGILE);
    assertThat(eventually().until(node.lobby::keptRooms, it -> !it.isEmpty()).get(0).reason())
        .contains("running under other rules");
    assertThatThrownBy(() -> node.lobby.decide("tally", "den", Choice.RETRY).join())
        .hasCauseInstanceOf(Refusal.class);
    node.lobby.decide("tally", "den", Choice.RESTART).join();
    assertThat(node.lobby.room("tally", "den")).isPresent();
  }

  static Stream<Throwable> accidents() {
    var initialisation =
        new ExceptionInInitializerError("Exception " + new OutOfMemoryError("Java heap space"));
    return Stream.of(
        new OutOfMemoryError(),
        new ThreadDeath(),
        new InternalError(new OutOfMemoryError()),
        new NoClassDefFoundError("Could not initialize class Rules").initCause(initialisation));
  }

  @ParameterizedTest
  @MethodSource("accidents")
  void aRoomThatFailedThroughNoFaultOfItsRulesLoadsAgainByItself(Error accident) {
    TestNode node = start(FRAGILE);
    TestPlayer player = network.join(FRAGILE, IN_DEN).seated();
    ACCIDENT.set(accident);
    eventually().until(() -> player.status().state() == State.RECONNECTING);
    player.send(new Add(1));
    player.seesNumbers(1);
    assertThat(node.lobby.health()).isEqualTo(Health.READY);
  }

  @Test
  void aNodeIsReadyOnlyOnceItHasLoadedEveryStoredRoom() {
    TestNode old = start(TALLY);
    IntStream.range(0, 40)
        .mapToObj(
            number ->
                old.lobby.create(
                    NewRoom.named("tally", "room " + number).options(new Options(0, true))))
        .toList()
        .forEach(CompletableFuture::join);
    old.close();

    disk.commitMillis = 10;
    TestNode node = start(TALLY);
    eventually().until(() -> node.lobby.health() == Health.READY);
    assertThat(node.lobby.localRooms()).hasSize(40);
  }

  @Test
  void aNodeWhoseLoopDiesSaysSo() {
    TestNode node = network.start(it -> it.limits().drain(Duration.ofMillis(100)));
    assertThat(node.lobby.health()).isEqualTo(Health.READY);
    node.killALoop();
    assertThat(node.lobby.failure().join()).hasMessageContaining("event loop");
    assertThat(node.lobby.health()).isEqualTo(Health.FAILED);
  }

  @Test
  void aRoomThatNeverLetsGoFailsItsNodeAndNotTheNext() {
    RoomStore store = disk.open();
    Duration brief = Duration.ofMillis(200);
    TestNode stuck =
        network.start(it -> it.game(FRAGILE).store(store).limits().stuckTick(brief).drain(brief));
    TestPlayer player = network.join(FRAGILE, IN_DEN).seated();
    spinning = true;
    player.send(new Add(13));
    assertThat(stuck.lobby.failure().join()).hasMessageContaining("den");
    assertThat(stuck.lobby.health()).isEqualTo(Health.FAILED);
    store.close();

    TestNode next = start(FRAGILE);
    assertThat(eventually().until(next.lobby::keptRooms, it -> !it.isEmpty()).get(0).reason())
        .contains("did not return");
    spinning = false;
    next.lobby.decide("tally", "den", Choice.RETRY).join();
    next.close();
    TestNode last = start(FRAGILE);
    eventually().until(() -> last.lobby.room("tally", "den").isPresent());
  }

  @Test
  void theOperatorCanCloseARoomWhoseLogIsDamaged(@TempDir Path folder) throws SQLException {
    try (RoomStore store = RoomStore.inFolder(folder);
        TestNode old = network.start(it -> it.store(store))) {
      old.lobby.create(NewRoom.named("tally", "den")).join();
    }
    try (var database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rooms.db"));
        var statement = database.createStatement()) {
      for (String table : List.of("journal", "chunks")) {
        statement.execute(
            "UPDATE " + table + " SET records = CAST(replace(records, 'den', 'pen') AS BLOB)");
      }
    }
    TestNode node = network.start(it -> it.store(network.own(RoomStore.inFolder(folder))));
    eventually().until(node.lobby::keptRooms, it -> !it.isEmpty());

    node.lobby.decide("tally", "den", Choice.CLOSE).join();

    assertThat(node.lobby.keptRooms()).isEmpty();
    assertThat(node.lobby.create(NewRoom.named("tally", "den")).join().info().name())
        .isEqualTo("den");
  }

  private TestPlayer breakTheRules(TestNode node) {
    TestPlayer player = network.join(FRAGILE, IN_DEN).seated();
    player.send(new Add(1));
    player.seesNumbers(1);
    unlucky = true;
    player.send(new Add(13));
    assertThat(eventually().until(node.lobby::keptRooms, it -> !it.isEmpty()).get(0).reason())
        .contains("The game failed at tick");
    return player;
  }

  private TestNode start(Game<Tally, Move> game) {
    return network.start(it -> it.game(game).store(network.own(disk.open())));
  }
}
