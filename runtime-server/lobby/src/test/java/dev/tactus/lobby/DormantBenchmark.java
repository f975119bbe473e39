package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.LongGame;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.Records;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Measures a server over many dormant matches. docs/results.md has the command. */
class DormantBenchmark {
  private static final int ROOMS = Integer.getInteger("tactus.rooms", 1_000_000);

  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final LongGame game = new LongGame();
  @TempDir Path folder;

  @Test
  void measure() throws IOException, SQLException {
    fill(dormantMatch());
    long heapBefore = heapBytes();

    long startNanos = System.nanoTime();
    RoomStore store = network.own(RoomStore.inFolder(folder));
    TestNode node = network.start(it -> game.configure(it).store(store));
    eventually().until(() -> node.lobby.health() == Health.READY);
    System.out.printf("Ready after %.0f ms%n", millisSince(startNanos));
    System.out.printf("Heap: %.1f MB, from %.1f MB%n", heapBytes() / 1e6, heapBefore / 1e6);
    assertThat(node.lobby.localRooms()).isEmpty();

    var random = new Random(1);
    double[] millis = new double[100];
    for (int at = 0; at < millis.length; at++) {
      startNanos = System.nanoTime();
      RoomHandle room = node.lobby.open("tally", "room-" + (2 + random.nextInt(ROOMS - 1))).join();
      assertThat(room.state().join().players()).hasSize(2);
      millis[at] = millisSince(startNanos);
    }
    double first = millis[0];
    Arrays.sort(millis);
    System.out.printf(
        "Opening: first %.1f ms, median %.1f ms, slowest %.1f ms%n", first, millis[50], millis[99]);

    startNanos = System.nanoTime();
    node.lobby.erase(List.of("ada")).join();
    System.out.printf(
        "Erasing from %d MB: %.0f ms%n",
        Files.size(folder.resolve("rooms.db")) / 1_000_000, millisSince(startNanos));
  }

  private RoomWrite dormantMatch() {
    try (RoomStore store = RoomStore.inFolder(folder)) {
      TestNode node = network.start(it -> game.configure(it).store(store));
      List.of(LongGame.join(network, "ada", "den"), LongGame.join(network, "bo", "den"))
          .forEach(TestPlayer::vanish);
      eventually().until(() -> node.lobby.localRooms().isEmpty());
      node.close();
      List<RoomWrite> log = NodeStore.of(store).archive().read(1).orElseThrow().writes();
      return log.get(log.size() - 1);
    }
  }

  /** Copies the first room, with as many entries in the index as a match of two users has. */
  private void fill(RoomWrite snapshot) throws SQLException {
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rooms.db"));
        Statement sql = database.createStatement();
        PreparedStatement chunk =
            database.prepareStatement("INSERT INTO chunks (segment, records) VALUES (?, ?)")) {
      sql.execute("PRAGMA journal_mode = OFF");
      database.setAutoCommit(false);
      sql.execute(
          """
          WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < %d)
          INSERT INTO rooms (id, game, name, listing, created_at, rests_since, wakes_at)
          SELECT n, game, 'room-' || n, listing, created_at, rests_since, wakes_at + n
          FROM copies, (SELECT * FROM rooms WHERE id = 1)\
          """
              .formatted(ROOMS));
      for (int room = 2; room <= ROOMS; room++) {
        chunk.setInt(1, 100 + room);
        chunk.setBytes(2, Records.of(room, List.of(snapshot)));
        chunk.executeUpdate();
      }
      sql.execute(
          "INSERT INTO segments (id, room, size) SELECT segment, segment - 100, length(records) FROM chunks WHERE segment > 100");
      for (int entry = 0; entry < 6; entry++) {
        sql.execute(
            "INSERT INTO entries SELECT printf('z" + entry + "/%040d', id), id, x'' FROM rooms");
      }
      database.commit();
    }
  }

  private static long heapBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static double millisSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e6;
  }
}
