package dev.tactus.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.Phase;
import dev.tactus.engine.ServerEvent;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.DailyTanks;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Tanks;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.lobby.User;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyTanksTest {
  private static final Duration THINKING = Duration.ofHours(18);

  @TempDir Path folder;
  private final List<MatchResult> results = new CopyOnWriteArrayList<>();
  private volatile Duration skipped = Duration.ZERO;
  private HostedGame<Battle, Order> hosted = TanksHost.daily(TiledMap.bundled());
  private RoomStore store;
  private TactusServer server;

  /** The same rules in other code, as after a deploy. */
  private record Rebuilt(Engine<Battle, Order> rules) implements Engine<Battle, Order> {
    @Override
    public void update(Battle battle) {
      rules.update(battle);
    }

    @Override
    public void validate(Battle battle, Event<Order> event) {
      rules.validate(battle, event);
    }

    @Override
    public void handle(Battle battle, Event<Order> event) {
      rules.handle(battle, event);
    }

    @Override
    public void handleServerEvent(Battle battle, ServerEvent event) {
      rules.handleServerEvent(battle, event);
    }
  }

  @AfterEach
  void stop() {
    server.close();
    store.close();
  }

  @Test
  void aMatchLastsAWeekOfRestartsAndADeployAndItsDeadlineForfeitsOnTime() throws Exception {
    start();
    List<String> users;
    try (var ann = new Visit("ann");
        var bob = new Visit("bob")) {
      until(() -> bob.battle().phase() == Phase.RUNNING);
      users =
          bob.battle().isTurnOf(ann.client.status().player())
              ? List.of("ann", "bob")
              : List.of("bob", "ann");
    }
    Instant deadline = Instant.MAX;
    for (int turn = 0; turn < 9; turn++) {
      try (var visit = new Visit(users.get(turn % 2))) {
        visit.client.send(new Order.EndTurn());
        until(() -> !visit.battle().isTurnOf(visit.client.status().player()));
        deadline = now().plus(Duration.ofDays(1));
      }
      until(() -> server.lobby().localRooms().isEmpty());
      stop();
      hosted = turn == 4 ? hosted.withGame(rebuilt()) : hosted;
      skipped = skipped.plus(turn < 8 ? THINKING : Duration.ZERO);
      start();
    }

    skipped = skipped.plus(Duration.between(now(), deadline).minusSeconds(30));
    Thread.sleep(1200);
    assertThat(server.lobby().localRooms()).isEmpty();
    assertThat(results).isEmpty();
    skipped = skipped.plusSeconds(60);

    until(() -> !results.isEmpty());
    assertThat(skipped.plusMinutes(5).toDays()).isEqualTo(7);
    assertThat(results.get(0).ending()).isEqualTo(MatchResult.Ending.FINISHED);
    assertThat(results.get(0).standings())
        .extracting(it -> it.user() + " " + it.won() + " " + it.left())
        .containsExactly(users.get(0) + " true false", users.get(1) + " false false");
    Battle end = (Battle) server.lobby().open("tanks-daily", "den").join().state().join();
    assertThat(Duration.ofSeconds(end.turnEndsAtTick / Tanks.TICKS_PER_SECOND).toHours())
        .isEqualTo(7 * 24);
  }

  private static Game<Battle, Order> rebuilt() {
    Game<Battle, Order> game = DailyTanks.GAME;
    return Game.builder(game.name(), game.stateCodec(), game.inputCodec())
        .engine(new Rebuilt(game.engine()))
        .ticksPerSecond(game.ticksPerSecond())
        .players(2, 2)
        .build();
  }

  private Instant now() {
    return Instant.now().plus(skipped);
  }

  private void start() {
    store = RoomStore.inFolder(folder);
    server =
        TactusServer.create(
                config ->
                    config
                        .game(hosted)
                        .store(store)
                        .clock(this::now)
                        .onResult(results::add)
                        .authenticator(
                            login ->
                                CompletableFuture.completedFuture(
                                    new User(login.token(), login.token())))
                        .port(0))
            .start();
  }

  private static void until(Callable<Boolean> condition) {
    Awaitility.await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(60))
        .until(condition);
  }

  /** A user's time at the board, whose cable is pulled: closing a client gives up its seat. */
  private final class Visit implements AutoCloseable {
    final TactusClient<Battle, Order> client;

    private final ServerSocket cable = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Socket far =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort());

    Visit(String user) throws IOException {
      var options = JoinOptions.defaults().withRoom("den").withToken(user);
      client =
          TactusClient.connect(
              hosted.game(),
              "http://127.0.0.1:" + cable.getLocalPort(),
              options,
              Transport.WEBSOCKET);
      Socket near = cable.accept();
      new Thread(() -> carry(near, far)).start();
      new Thread(() -> carry(far, near)).start();
      until(() -> client.confirmedState() != null);
    }

    Battle battle() {
      return client.confirmedState();
    }

    @Override
    public void close() throws IOException {
      cable.close();
      far.close();
      client.close();
    }

    private static void carry(Socket from, Socket to) {
      try (from;
          to) {
        from.getInputStream().transferTo(to.getOutputStream());
      } catch (IOException pulled) {
        // That is how a visit ends.
      }
    }
  }
}
