package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.DUEL;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.Game;
import dev.tactus.engine.Phase;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Move;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.lobby.internal.NodeClient;
import dev.tactus.lobby.spi.Node;
import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Matchmaking;
import dev.tactus.server.ServerConfig;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Nodes that relay, on real sockets and a real Redis. Each test picks for the balancer. */
class OneAddressTest {
  private static final Game<Tally, Move> NEWER = TallyEngine.rules("tally").players(1, 5).build();
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Deque<AutoCloseable> running = new ArrayDeque<>();
  private final List<TactusServer> nodes = new ArrayList<>();
  private RedisServer redis;

  @BeforeEach
  void startRedis() {
    redis = new RedisServer(folder);
    running.push(redis);
  }

  @AfterEach
  void stopAll() throws Exception {
    for (AutoCloseable each : running) {
      each.close();
    }
  }

  @Test
  void anyNodeRelaysAClientAndTheLimitsCountItsOwnAddress() throws Exception {
    TactusServer owner = start(it -> it.game(TALLY).limits().connectionsPerAddress(2));
    TactusServer entry = start(it -> it.game(TALLY));
    var direct = join(owner, TALLY, "den").awaitJoined();
    var relayed = join(entry, TALLY, "den").awaitJoined();

    relayed.send(new Add(1));

    sees(direct, 1);
    sees(relayed, 1);
    assertThat(entry.lobby().localRooms()).isEmpty();
    assertThat(endOf(join(entry, TALLY, "den"))).isEqualTo(CloseReason.LIMIT);
  }

  @Test
  void noClientLearnsWhereANodeIs() throws Exception {
    TactusServer owner = start(it -> it.game(TALLY));
    TactusServer entry = start(it -> it.game(TALLY));
    List<Wire> wires = new ArrayList<>();
    for (TactusServer node : List.of(owner, entry)) {
      wires.add(new Wire((Node) node.lobby(), Wire.LOCAL).say(Hellos.to("den")));
      wires.get(wires.size() - 1).welcome();
    }

    owner.close();

    for (Wire wire : wires) {
      assertThat(wire.farewell().reason()).isEqualTo(CloseReason.TRY_AGAIN);
      assertThat(wire.received().toString()).doesNotContain("127.0.0.1");
    }
  }

  @Test
  void theConsoleOfAnyNodeHasTheWholeClusterAndOnlyTheRightKeyIsANodes() throws Exception {
    TactusServer owner = start(it -> it.game(TALLY));
    TactusServer entry = start(it -> it.game(TALLY));
    var player = join(owner, TALLY, "a den?").awaitJoined();
    String[] token = {"Authorization", "Bearer " + owner.consoleAddress().replaceAll(".*=", "")};
    String api = entry.address() + "/api/console/";
    String room = "?game=tally&room=a+den%3F";

    JsonNode all = new ObjectMapper().readTree(call("GET", api + "overview", token).body());

    assertThat(all.get("nodes").findValuesAsText("health")).containsExactly("READY", "READY");
    assertThat(all.get("rooms").findValuesAsText("node")).containsExactly(owner.address());
    assertThat(call("GET", api + "state" + room, token).body()).contains("numbers");
    assertThat(call("GET", api + "state?game=tally&room=x", token).statusCode()).isEqualTo(404);
    assertThat(call("POST", api + "close" + room).statusCode()).isEqualTo(401);
    assertThat(call("GET", api + "overview", NodeClient.KEY, "0".repeat(32)).statusCode())
        .isEqualTo(403);
    var stranger = new Caller(Wire.LOCAL.address(), Map.of(NodeClient.KEY, ""), Map.of());
    assertThat(((Node) owner.lobby()).isAnotherNode(stranger)).isFalse();
    assertThat(call("POST", api + "close" + room, token).statusCode()).isEqualTo(200);
    assertThat(endOf(player)).isEqualTo(CloseReason.ROOM_CLOSED);
  }

  @Test
  @EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
  void quickMatchAndARatedQueuePairThoseWhoCameByDifferentNodes() throws Exception {
    var rated = HostedGame.of(TALLY).withMatchmaking(Matchmaking.ofTeams(2, 1).withRange(10, 0));
    for (int count = 0; count < 3; count++) {
      start(it -> it.game(DUEL).game(rated).authenticator(OneAddressTest::ratedByToken));
    }
    List<TactusClient<Tally, Move>> crowd = new ArrayList<>();
    List<TactusClient<Tally, Move>> ranked = new ArrayList<>();
    for (int at = 0; at < 30; at++) {
      JoinOptions options = JoinOptions.defaults().withToken("" + 100 * (at / 2));
      crowd.add(join(nodes.get(at % 3), DUEL, options));
      ranked.add(join(nodes.get(at % 3), TALLY, options));
    }

    for (var player : crowd) {
      eventually().until(player::confirmedState, it -> it != null && it.phase() == Phase.RUNNING);
    }
    List<String> rooms = ranked.stream().map(it -> it.awaitJoined().status().room()).toList();
    assertThat(Set.copyOf(rooms)).hasSize(15);
    assertThat(IntStream.range(0, 15))
        .allMatch(at -> rooms.get(2 * at).equals(rooms.get(2 * at + 1)));
  }

  private static CompletableFuture<User> ratedByToken(Login login) {
    return CompletableFuture.completedFuture(
        new User("", login.name(), Double.parseDouble(login.token())));
  }

  @Test
  void anOldNodeFinishesItsMatchWithItsOwnPageWhileNewPlayersGetTheNewOne() throws Exception {
    var patient = HostedGame.of(TALLY).withTimeToFinish(Duration.ofMinutes(1));
    TactusServer old = start("old", it -> it.game(patient).game(DUEL));
    TactusServer fresh = start("new", it -> it.game(NEWER).game(DUEL));
    var player = join(old, TALLY, "den").awaitJoined();
    var waiting = join(old, DUEL, "porch").awaitJoined();
    eventually()
        .until(() -> old.lobby().room("tally", "den").get().info().phase() == Phase.RUNNING);

    CompletableFuture<Void> stopped =
        CompletableFuture.runAsync(old::close, it -> new Thread(it).start());

    eventually().until(() -> fresh.lobby().room("duel", "porch").isPresent());
    eventually().until(() -> waiting.status().connected());
    assertThat(call("GET", old.address() + "/readyz").statusCode()).isEqualTo(503);
    for (TactusServer entry : nodes) {
      eventually().until(() -> pageOf(entry, "?room=den").equals("old old"));
      assertThat(pageOf(entry, "")).isEqualTo("new new");
      join(entry, TALLY, "den").awaitJoined().send(new Add(1));
      join(entry, NEWER, JoinOptions.defaults()).awaitJoined();
      assertThat(endOf(join(entry, TALLY, "another"))).isEqualTo(CloseReason.STALE_RULES);
      assertThat(endOf(join(entry, NEWER, "den"))).isEqualTo(CloseReason.STALE_RULES);
    }
    sees(player, 1, 1);
    assertThat(old.lobby().localRooms()).hasSize(1);

    player.send(new TallyEngine.Finish());

    eventually().until(stopped::isDone);
    assertThat(endOf(player(fresh))).isEqualTo(CloseReason.STALE_RULES);
    assertThat(player.confirmedState().phase()).isEqualTo(Phase.FINISHED);
    eventually().until(() -> pageOf(fresh, "?room=den").equals("new new"));
  }

  private TactusClient<Tally, Move> player(TactusServer entry) {
    return join(entry, TALLY, "den");
  }

  @Test
  @EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
  void aMatchThatOutlastsItsTimeMovesOn() throws Exception {
    var game = HostedGame.of(TALLY).withTimeToFinish(Duration.ofSeconds(1));
    TactusServer old = start(it -> it.game(game));
    TactusServer fresh = start(it -> it.game(TALLY));
    old.lobby().create(NewRoom.named("tally", "den")).join();
    var player = player(fresh).awaitJoined();
    player.send(new Add(1));
    sees(player, 1);

    old.close();

    player.send(new Add(2));
    sees(player, 1, 2);
    assertThat(log.text()).contains("when its 1 running matches have finished");
  }

  @Test
  @EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
  void twoNodesThatAdvertiseOneAddressSaySo() {
    for (int count = 0; count < 2; count++) {
      RoomStore store = openStore();
      running.push(
          TactusServer.create(
                  it -> it.game(TALLY).port(0).store(store).advertise("http://one.test"))
              .start());
    }

    eventually().until(() -> log.text().contains("also has the address http://one.test"));
  }

  /** Returns a page and its script, as a browser gets them. */
  private static String pageOf(TactusServer entry, String query) throws Exception {
    var page = call("GET", entry.address() + "/tally/" + query);
    String cookie = page.headers().firstValue("Set-Cookie").orElse("a=b").replaceAll(";.*", "");
    String script = call("GET", entry.address() + "/tally/game.js", "Cookie", cookie).body();
    assertThat(script).hasSize(300_000);
    return page.body() + " " + script.substring(script.length() - 3);
  }

  private static HttpResponse<String> call(String method, String url, String... header)
      throws Exception {
    var request =
        HttpRequest.newBuilder(URI.create(url))
            .version(HttpClient.Version.HTTP_1_1)
            .method(method, HttpRequest.BodyPublishers.noBody());
    return HTTP.send(
        (header.length == 0 ? request : request.headers(header)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  /** Starts a node whose page and script say {@code build}. */
  private TactusServer start(String build, Consumer<ServerConfig> settings) throws IOException {
    Path page = Files.createDirectories(folder.resolve(build + "/tactus/web/tally"));
    Files.writeString(page.resolve("index.html"), build);
    Files.writeString(page.resolve("game.js"), build.repeat(100_000));
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    var files = new URLClassLoader(new URL[] {folder.resolve(build).toUri().toURL()}, usual);
    running.push(files);
    Thread.currentThread().setContextClassLoader(files);
    try {
      return start(settings);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private TactusServer start(Consumer<ServerConfig> settings) throws IOException {
    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    RoomStore store = openStore();
    TactusServer node =
        TactusServer.create(
                it ->
                    settings.accept(
                        it.port(port).store(store).internal("http://127.0.0.1:" + port)))
            .start();
    running.push(node);
    nodes.add(node);
    eventually()
        .until(
            () ->
                nodes.stream().allMatch(it -> ((Node) it.lobby()).peers().size() == nodes.size()));
    return node;
  }

  private RoomStore openStore() {
    RoomStore store = RedisStore.connect(redis.uri());
    running.push(store);
    return store;
  }

  private TactusClient<Tally, Move> join(TactusServer entry, Game<Tally, Move> game, String room) {
    return join(entry, game, JoinOptions.defaults().withRoom(room));
  }

  private TactusClient<Tally, Move> join(
      TactusServer entry, Game<Tally, Move> game, JoinOptions options) {
    var client = TactusClient.connect(game, entry.address(), options, Transport.WEBSOCKET);
    running.push(client);
    return client;
  }

  private static void sees(TactusClient<Tally, Move> client, Integer... numbers) {
    eventually().until(client::confirmedState, it -> it.numbers.equals(List.of(numbers)));
  }

  private static CloseReason endOf(TactusClient<Tally, Move> client) {
    return eventually().until(client::status, it -> it.closeReason() != null).closeReason();
  }
}
