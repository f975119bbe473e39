package dev.tactus.endtoend.cluster;

import static dev.tactus.endtoend.cluster.NodeProcess.EVENTUALLY;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.StoredNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** Three processes over a real Redis, each with rooms whose players came in through every node. */
class ClusterIT {
  private static final int ROOMS_PER_NODE = Integer.getInteger("tactus.roomsPerNode", 2);

  private static RedisServer redis;
  private static NodeStore store;
  private static List<NodeProcess> nodes = List.of();

  private final Map<String, Integer> hashes = new ConcurrentHashMap<>();
  private final List<Witness> players = new CopyOnWriteArrayList<>();
  private final ScheduledExecutorService hands = Executors.newSingleThreadScheduledExecutor();

  @BeforeAll
  static void startRedis(@TempDir Path folder) {
    redis = new RedisServer(folder);
    store = NodeStore.of(RedisStore.connect(redis.uri()));
    nodes = Stream.generate(() -> new NodeProcess(folder, redis.uri())).limit(3).toList();
  }

  @AfterAll
  static void stopAll() {
    nodes.forEach(NodeProcess::kill);
    if (store != null) {
      store.close();
      redis.close();
    }
  }

  @BeforeEach
  void fillRooms(TestInfo test) throws IOException {
    startMissingNodes();
    String prefix = Integer.toHexString(test.getDisplayName().hashCode()) + " ";
    for (int room = 0; room < 3 * ROOMS_PER_NODE; room++) {
      for (int player = 0; player < 3; player++) {
        players.add(new Witness(nodes.get((room + player) % 3).address, prefix + room, hashes));
      }
    }
    var unused =
        hands.scheduleWithFixedDelay(() -> players.forEach(Witness::move), 0, 100, MILLISECONDS);
    Witness.awaitPlay(players);
    players.forEach(Witness::takeLongestWaitMillis);
  }

  @AfterEach
  void nothingWasLost() throws Exception {
    try {
      hands.shutdown();
      EVENTUALLY.until(hands::isTerminated);
      players.forEach(Witness::assertNothingWasLost);
      for (NodeProcess node : nodes) {
        assertThat(node.log()).doesNotContain("ERROR");
      }
    } finally {
      players.forEach(Witness::close);
    }
  }

  @Test
  void aKilledNodesRoomsPlayOnElsewhere() {
    NodeProcess victim = ownerOf(players.get(0));
    victim.kill();
    Witness.awaitPlay(players);
    assertThat(ownerOf(players.get(0))).isNotEqualTo(victim);
    report("a node was killed");
  }

  @Test
  void aNodeThatWakesAfterItsLeaseConfirmsNothingThatConflicts() throws IOException {
    Witness loyal = players.get(0);
    Witness moves = players.get(1);
    NodeProcess frozen = ownerOf(loyal);
    // Its inputs pile up at the frozen node, which wakes with ticks to seal and someone to tell.
    loyal.waitForEver();
    frozen.signal("STOP");
    try {
      Witness.awaitPlay(List.of(moves));
      assertThat(ownerOf(moves)).isNotEqualTo(frozen);
      assertThat(loyal.status().confirmedTick()).isLessThan(moves.status().confirmedTick());
      System.out.println("Waited " + moves.takeLongestWaitMillis() + " ms when a node froze");
    } finally {
      frozen.signal("CONT");
    }
    Witness.awaitPlay(players);
    assertThat(ownerOf(loyal)).isNotEqualTo(frozen);
  }

  @Test
  void aRollingRestartLosesNoMatch() throws IOException {
    List<Long> matches = matchIds();
    for (NodeProcess node : nodes) {
      node.terminate();
      assertThat(node.log()).doesNotContain("ERROR", "not saved");
      startMissingNodes();
      Witness.awaitPlay(players);
    }
    assertThat(matchIds()).hasSize(3 * ROOMS_PER_NODE).isEqualTo(matches);
    report("every node was restarted");
  }

  private static void startMissingNodes() throws IOException {
    for (NodeProcess node : nodes) {
      if (!node.isAlive()) {
        node.start();
      }
    }
    for (NodeProcess node : nodes) {
      node.awaitReady();
    }
    EVENTUALLY.until(() -> store.nodes("").join().stream().filter(StoredNode::alive).count() == 3);
  }

  private void report(String event) {
    long millis = players.stream().mapToLong(Witness::takeLongestWaitMillis).max().orElseThrow();
    System.out.println("Waited at most " + millis + " ms when " + event);
  }

  private List<Long> matchIds() {
    return players.stream().map(player -> stored(player).id()).distinct().toList();
  }

  private static NodeProcess ownerOf(Witness player) {
    String owner = stored(player).owner();
    return nodes.stream().filter(node -> node.address.equals(owner)).findFirst().orElseThrow();
  }

  private static StoredRoom stored(Witness player) {
    return store.list().join().stream()
        .filter(room -> room.name().name().equals(player.room))
        .findFirst()
        .orElseThrow();
  }
}
