package dev.tactus.endtoend.cluster;

import static dev.tactus.endtoend.cluster.NodeProcess.EVENTUALLY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.endtoend.Nginx;
import dev.tactus.postgres.PostgresStore;
import dev.tactus.postgres.fixture.PostgresServer;
import dev.tactus.store.RoomName;
import dev.tactus.store.spi.NodeStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Three processes on PostgreSQL, behind the manual's nginx, which picks among them at random. */
@EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
class OneAddressIT {
  private static final int ROOMS = Integer.getInteger("tactus.rooms", 6);

  @AutoClose private final Browser browser = Browser.chromium();
  private final Deque<AutoCloseable> running = new ArrayDeque<>();
  private final Map<String, Integer> hashes = new ConcurrentHashMap<>();
  private final List<Witness> players = new CopyOnWriteArrayList<>();
  private final List<Page> pages = new ArrayList<>();
  private final ScheduledExecutorService hands = Executors.newSingleThreadScheduledExecutor();
  private PostgresServer postgres;
  private NodeStore store;
  private List<NodeProcess> nodes;
  private String address;

  @BeforeEach
  void startCluster(@TempDir Path folder) throws IOException {
    postgres = own(new PostgresServer(folder));
    nodes = Stream.generate(() -> new NodeProcess(folder, postgres.uri())).limit(3).toList();
    running.push(() -> nodes.forEach(NodeProcess::kill));
    startMissingNodes();
    store = own(NodeStore.of(PostgresStore.connect(postgres.uri())));
    address = own(Nginx.atRandom(nodes.stream().map(it -> it.port).toList(), folder)).address();
  }

  private <T extends AutoCloseable> T own(T resource) {
    running.push(resource);
    return resource;
  }

  @AfterEach
  void stopAll() throws Exception {
    hands.shutdownNow();
    for (AutoCloseable each : running) {
      each.close();
    }
  }

  @Test
  void browsersAndBotsPlayThroughEveryFaultAndNoConfirmedTickChanges() throws IOException {
    Process bots =
        NodeProcess.jar("bots", "--url", address, "--game=snake", "--clients=16", "--seconds=40")
            .redirectErrorStream(true)
            .start();
    running.push(bots::destroyForcibly);
    for (int at = 0; at < 3 * ROOMS; at++) {
      players.add(own(new Witness(address, "pit" + at / 3, hashes)));
    }
    // The last page's datagrams reach no node, since nginx takes no UDP.
    for (String transport : List.of("websocket", "socketio", "webtransport")) {
      String url = address + "/snake/?room=pit0&name=Ada&transport=" + transport;
      pages.add(own(browser.open(url).awaitPlaying()));
    }
    var unused =
        hands.scheduleWithFixedDelay(() -> players.forEach(Witness::move), 0, 100, MILLISECONDS);
    EVENTUALLY.until(() -> store.list().join().size() >= ROOMS + 1);
    List<Object> seats = seatsOfPages();
    allPlayOn("they had joined");

    owner().kill();
    allPlayOn("a node was killed");
    startMissingNodes();

    NodeProcess frozen = owner();
    frozen.signal("STOP");
    try {
      Witness.awaitPlay(players);
    } finally {
      frozen.signal("CONT");
    }
    allPlayOn("a node froze");

    postgres.crash();
    postgres.start();
    allPlayOn("PostgreSQL crashed and started again");

    for (NodeProcess node : nodes) {
      // It has rightly logged the faults above.
      int logged = node.log().length();
      node.terminate();
      assertThat(node.log().substring(logged)).doesNotContain("not saved", "Exception");
      startMissingNodes();
    }
    allPlayOn("every node was replaced");

    hands.shutdown();
    EVENTUALLY.until(hands::isTerminated);
    players.forEach(Witness::assertNothingWasLost);
    assertThat(seatsOfPages()).isEqualTo(seats);
    String report = new String(bots.getInputStream().readAllBytes(), UTF_8);
    assertThat(bots.onExit().join().exitValue()).as(report).isZero();
    theConsoleShowsEveryNode();
  }

  private void theConsoleShowsEveryNode() throws IOException {
    String token = nodes.get(0).log().replaceFirst("(?s).*(#token=\\w+).*", "$1");
    try (Page console = browser.open(address + "/_console/" + token).awaitText("nodes: 3")) {
      console.awaitText("pit" + (ROOMS - 1)).click("#rooms button").awaitText("snakes: [");
      console.screenshot(Path.of("target", "cluster-console.png"));
      assertThat(console.errors()).isEmpty();
    }
  }

  private List<Object> seatsOfPages() {
    return pages.stream().<Object>map(page -> page.status().get("player")).toList();
  }

  private void allPlayOn(String event) {
    Witness.awaitPlay(players);
    for (Page page : pages) {
      page.await(
          "tactus.status().connected && tactus.status().checkedTick > arguments[0]",
          players.get(0).status().confirmedTick() - 45);
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
    }
    long millis = players.stream().mapToLong(Witness::takeLongestWaitMillis).max().orElseThrow();
    System.out.println("Waited at most " + millis + " ms when " + event);
  }

  /** Returns the node of the room that the pages are in. */
  private NodeProcess owner() {
    String owner = store.archive().newest(new RoomName("snake", "pit0")).orElseThrow().owner();
    return nodes.stream().filter(node -> node.address.equals(owner)).findFirst().orElseThrow();
  }

  private void startMissingNodes() throws IOException {
    for (NodeProcess node : nodes) {
      if (!node.isAlive()) {
        node.start("--internal", node.address);
      }
    }
    for (NodeProcess node : nodes) {
      node.awaitReady();
    }
  }
}
