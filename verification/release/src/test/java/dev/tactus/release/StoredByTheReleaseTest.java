package dev.tactus.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.check.RulesCheck;
import dev.tactus.cli.TactusCli;
import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.Seating;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.lobby.User;
import dev.tactus.postgres.PostgresStore;
import dev.tactus.postgres.fixture.PostgresServer;
import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import frozen.auction.rules.Auction;
import frozen.auction.rules.Auction.Call;
import frozen.auction.rules.Auction.Whisper;
import frozen.auction.server.Auctioneer;
import frozen.quarry.rules.Order;
import frozen.quarry.rules.Pit;
import frozen.quarry.rules.Quarry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredByTheReleaseTest {
  private final List<TactusClient<?, ?>> clients = new ArrayList<>();
  private final List<PrivateMessage> whispers = new CopyOnWriteArrayList<>();
  private final Properties seen = new Properties();
  @TempDir Path folder;

  /** Holds a client at the door until it has its listener. */
  private volatile CompletableFuture<Void> listening = new CompletableFuture<>();

  @AfterEach
  void leave() {
    TactusClient.closeAll(clients);
  }

  @Test
  void unchangedRulesKeepTheirFingerprints() {
    assertThat(Long.toHexString(Fingerprint.of(Quarry.GAME))).isEqualTo("d07f2af5b3607e17");
    assertThat(Long.toHexString(Fingerprint.of(Auction.GAME))).isEqualTo("4b54efeaac7789dc");
  }

  @Test
  void aChangeToTactusDoesNotChangeTheFingerprintOfRulesThatLeadIntoIt() {
    assertThat(Long.toHexString(Fingerprint.of(AllInOne.GAME))).isEqualTo("105e871a4dd3d1fa");
  }

  @Test
  void unchangedRulesPassTheCheck() {
    assertThat(RulesCheck.problems(Quarry.GAME)).isEmpty();
    assertThat(RulesCheck.problems(Auction.GAME)).isEmpty();
  }

  @Test
  void replaysVerify() {
    assertThat(Replay.read(Fixtures.read("quarry.tactus")).verify(Quarry.GAME)).isEqualTo(35);
    assertThat(Replay.read(Fixtures.read("auction.tactus")).verify(Auction.GAME)).isEqualTo(6);
  }

  @Test
  void roomsThatACrashLeftInSqlitePlayOn() throws IOException {
    unpackSqlite();
    try (RoomStore store = RoomStore.inFolder(folder)) {
      playOn(store, "sqlite");
    }
  }

  @Test
  void theSameRoomsPlayOnAfterACopyIntoPostgres(@TempDir Path servers) throws IOException {
    unpackSqlite();
    try (var postgres = new PostgresServer(servers)) {
      var output = new StringWriter();
      var writer = new PrintWriter(output, true);
      String[] line = {"copy", "--data", folder.toString(), "--to", postgres.uri().toString()};
      TactusCli.create(cli -> cli.game(Quarry.GAME)).run(Map.of(), writer, writer, line);
      assertThat(output.toString().strip()).isEqualTo("Rooms copied: 2.");

      try (RoomStore store = PostgresStore.connect(postgres.uri())) {
        playOn(store, "sqlite");
      }
    }
  }

  private void unpackSqlite() throws IOException {
    for (String file : List.of("rooms.db", "rooms.db-wal", "rooms.db-shm")) {
      Files.write(folder.resolve(file), Fixtures.read("sqlite/" + file + ".gz"));
    }
  }

  @Test
  void roomsThatACrashLeftInRedisPlayOn() throws IOException {
    try (var redis = new RedisServer(folder)) {
      try (var socket = new Socket(InetAddress.getLoopbackAddress(), redis.port())) {
        socket.getOutputStream().write(Fixtures.read("redis/dump.aof.gz"));
        socket.getOutputStream().write("QUIT\r\n".getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .doesNotContain("-ERR");
      }
      try (RoomStore store = RedisStore.connect(redis.uri())) {
        playOn(store, "redis");
      }
    }
  }

  private void playOn(RoomStore store, String kind) throws IOException {
    seen.load(new ByteArrayInputStream(Fixtures.read(kind + "/seen.properties")));
    try (TactusServer server =
        TactusServer.create(
            config ->
                config
                    .game(Quarry.GAME)
                    .game(Auctioneer.HOSTED)
                    .store(store)
                    .authenticator(login -> listening.thenApply(ready -> User.guest("Guest")))
                    .advertise("http://127.0.0.1:1")
                    .port(0))) {
      server.start();
      digOn(server);
      bidOn(server);

      Replay quarry = Replay.read(store.replay(1).join().orElseThrow());
      assertThat(quarry.verify(Quarry.GAME)).isPositive();
      var player = new ReplayPlayer<>(Quarry.GAME, quarry, quarry.parts().get(0));
      player.seek(seen("quarry.tick"));
      assertThat(Quarry.GAME.stateCodec().toBytes(player.current()))
          .isEqualTo(Fixtures.read(kind + "/quarry.state"));
      assertThat(Replay.read(store.replay(2).join().orElseThrow()).verify(Auction.GAME))
          .isPositive();
    }
  }

  private void digOn(TactusServer server) {
    var ann = resume(server, Quarry.GAME, "deep", 0);
    var bob = resume(server, Quarry.GAME, "deep", 1);
    resume(server, Quarry.GAME, "deep", 2);
    assertThat(ann.confirmedState().tick()).isGreaterThanOrEqualTo(seen("quarry.tick"));

    bob.send(new Order.Dig(new Pit.Spot(11, 11), "Back again"));
    until(() -> ann.confirmedState().dug.contains(new Pit.Spot(11, 11)));
    int tick = ann.confirmedState().tick();
    until(() -> ann.status().checkedTick() >= tick);

    assertThat(ann.status().desyncs()).isZero();
    assertThat(ann.confirmedState().miners.values().stream().mapToInt(miner -> miner.digs).sum())
        .isEqualTo(seen("quarry.digs") + 1);
  }

  /**
   * Two sealed bids, 31 and 77, are known to the referee alone. The third player has yet to bid.
   */
  private void bidOn(TactusServer server) {
    String code = seen.getProperty("auction.room");
    var ann = resume(server, Auction.GAME, code, 0);
    var bob = resume(server, Auction.GAME, code, 1);
    var zoe = resume(server, Auction.GAME, code, 2);
    int appraisal = seen("auction.appraisal");
    until(() -> whispers.contains(new Whisper.Appraisal(1, appraisal)));
    until(() -> whispers.contains(new Whisper.Receipt(List.of(1, 77))));

    zoe.request(new Auction.Bid(50));
    until(() -> ann.confirmedState().sales.size() == 2);

    var hall = ann.confirmedState();
    int worth = appraisal - zoe.status().player().value();
    assertThat(hall.sales.get(1)).isEqualTo(new Call.Sold(bob.status().player(), 77, worth));
    assertThat(hall.terms).isEqualTo(new Auction.Terms(750, "złoty"));
    assertThat(hall.chat).contains("Hello from Zoë");
  }

  private <S extends GameState, I> TactusClient<S, I> resume(
      TactusServer server, Game<S, I> game, String room, int seat) {
    var options =
        JoinOptions.defaults()
            .withSeating(Seating.join(room))
            .withSecret(game.name() + "-secret-of-player-number-" + seat);
    listening = new CompletableFuture<>();
    var client = TactusClient.connect(game, server.address(), options, Transport.WEBSOCKET);
    clients.add(client);
    client.addListener(
        new ClientListener<>() {
          @Override
          public void onMessage(PrivateMessage message) {
            whispers.add(message);
          }
        });
    listening.complete(null);
    client.awaitJoined();
    until(() -> client.confirmedState() != null);
    PlayerId id = client.status().player();
    assertThat(client.confirmedState().player(id).name())
        .isEqualTo(List.of("Ann", "Bob", "Zoë").get(seat));
    return client;
  }

  private int seen(String key) {
    return Integer.parseInt(seen.getProperty(key));
  }

  private static void until(Callable<Boolean> condition) {
    Awaitility.await()
        .atMost(Duration.ofSeconds(60))
        .pollInterval(Duration.ofMillis(10))
        .until(condition);
  }
}
