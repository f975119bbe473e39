package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Phase;
import dev.tactus.lobby.fixture.LongGame;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.ResultTable;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Move;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.sqlite.SqliteArchive;
import dev.tactus.store.spi.Mail;
import dev.tactus.store.spi.MatchIndex;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.RoomArchive;
import dev.tactus.store.spi.StoredLog;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

/** Kills a server again and again. {@code -Dtactus.kills=100} makes it the full campaign. */
class ResultsCrashTest {
  private static final int KILLS = Integer.getInteger("tactus.kills", 2);
  private static final Retention FOR_EVER = new Retention(Duration.ofDays(99), Long.MAX_VALUE);

  @RegisterExtension final Network network = new Network();
  @TempDir Path folder;
  private final Set<String> checked = new HashSet<>();

  /** Plays, rematches and closes rooms until it is killed, with a receiver that mostly fails. */
  static final class Victim {
    public static void main(String[] args) throws Exception {
      Path folder = Path.of(args[0]);
      var table = new ResultTable(database(folder));
      var random = new Random();
      Receiver<MatchResult> unreliable =
          result -> {
            int luck = random.nextInt(3);
            if (luck > 0) {
              table.receive(result);
            }
            if (luck < 2) {
              throw new IOException("The database failed, before or after its commit");
            }
          };
      var network = new Network();
      RoomStore store = RoomStore.inFolder(folder.resolve("data"), FOR_EVER);
      HostedGame<Tally, Move> hosted =
          LongGame.HOSTED.withGrace(Duration.ofSeconds(1)).withIdle(Duration.ofMillis(500));
      TestNode node = network.start(it -> it.game(hosted).store(store).onResult(unreliable));
      for (int at = 0; at < 4; at++) {
        new Thread(() -> play(network, node, random)).start();
      }
      // Should the test itself die, its end of the pipe closes.
      System.exit(System.in.read());
    }

    private static void play(Network network, TestNode node, Random random) {
      while (true) {
        String room = "room-" + random.nextInt(Integer.MAX_VALUE);
        TestPlayer player = LongGame.join(network, "", room);
        player.finish();
        System.out.println("finished " + room);
        while (random.nextInt(3) > 0) {
          player.rematch();
          player.finish();
          System.out.println("finished " + room);
        }
        if (random.nextBoolean()) {
          player.rematch();
        }
        node.lobby.open("tally", room).join().close("Enough.").join();
      }
    }
  }

  @Test
  void everyFinishedMatchReachesTheTableAndNoUnfinishedOneDoes() throws Exception {
    var table = new ResultTable(database(folder));
    var random = new Random(1);
    List<String> seenByPlayers = new ArrayList<>();
    for (int kill = 0; kill < KILLS; kill++) {
      seenByPlayers.addAll(playAndKill(random.nextInt(900)));
      // Before any server has had a chance to go on with a match that was reported too soon.
      try (var archive = new SqliteArchive(folder.resolve("data"))) {
        checkNewRows(archive);
      }
    }

    RoomStore store = network.own(RoomStore.inFolder(folder.resolve("data"), FOR_EVER));
    RoomArchive archive = NodeStore.of(store).archive();
    long waiting = Mail.all(archive).count();
    // Those that failed most often would wait for minutes more.
    NodeStore.of(store)
        .tasks()
        .swap(
            Mail.Turn.due(archive, Mail.Kind.RESULT, "tally", Long.MAX_VALUE - 1, Integer.MAX_VALUE)
                .stream()
                .map(turn -> turn.moveTo(turn.at(0, turn.failures())))
                .toList());
    network.start(it -> it.game(LongGame.HOSTED).store(store).onResult(table));
    eventually().atMost(Duration.ofMinutes(2)).until(() -> Mail.all(archive).findAny().isEmpty());

    checkNewRows(archive);
    Map<String, String> rows = rows();
    int finished = 0;
    for (StoredRoom room : archive.history()) {
      long reported =
          new MatchIndex(archive)
              .in(room).stream().filter(match -> "FINISHED".equals(rows.get(match.id()))).count();
      assertThat(reported).as(room.toString()).isEqualTo(endingsIn(archive, room));
      // By name, since a room may close for idleness before its player is in, and be made again.
      for (int match = 0; match < reported; match++) {
        seenByPlayers.remove("finished " + room.name().name());
      }
      finished += (int) reported;
    }
    assertThat(finished).isPositive();
    assertThat(seenByPlayers).as("seen to finish, and not in the table").isEmpty();
    System.out.printf(
        "%d kills: %d matches finished and %d cut short are in the table; %d were waiting at the end%n",
        KILLS, finished, rows.size() - finished, waiting);
  }

  private List<String> playAndKill(int afterMillis) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process victim =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                folder.toString())
            .redirectError(folder.resolve("log").toFile())
            .start();
    try (var out = new BufferedReader(new InputStreamReader(victim.getInputStream(), UTF_8))) {
      String first = out.readLine();
      assertThat(first).as(Files.readString(folder.resolve("log"))).isNotNull();
      Thread.sleep(afterMillis);
      // Through the handle, which leaves the pipe open for what is still in it.
      victim.toHandle().destroyForcibly();
      return Stream.concat(Stream.of(first), out.lines()).toList();
    } finally {
      victim.destroyForcibly().waitFor();
    }
  }

  private void checkNewRows(RoomArchive archive) throws SQLException {
    rows()
        .forEach(
            (id, ending) -> {
              if (checked.add(id)) {
                MatchIndex.Span match = new MatchIndex(archive).find(id).orElseThrow();
                Replay replay =
                    Replay.read(ReplayExport.whole(archive, match).orElseThrow().readAll());
                var player = new ReplayPlayer<>(TallyEngine.TALLY, replay, replay.parts().get(0));
                player.seek(replay.parts().get(0).lastTick());
                assertThat(player.current().phase() == Phase.FINISHED)
                    .as(id)
                    .isEqualTo(ending.equals("FINISHED"));
              }
            });
  }

  /** Counts the matches that ended by running the log, with no help from the index. */
  private static long endingsIn(RoomArchive archive, StoredRoom room) {
    StoredLog log = archive.read(room.id()).orElseThrow();
    if (log.writes().isEmpty()) {
      return 0;
    }
    Replay replay = Replay.read(ReplayExport.of(log));
    Replay.Part part = replay.parts().get(0);
    var player = new ReplayPlayer<>(TallyEngine.TALLY, replay, part);
    long endings = 0;
    boolean over = false;
    for (int tick = part.firstTick(); tick <= part.lastTick(); tick++) {
      player.seek(tick);
      boolean finished = player.current().phase() == Phase.FINISHED;
      endings += finished && !over ? 1 : 0;
      over = finished;
    }
    return endings;
  }

  private Map<String, String> rows() throws SQLException {
    var endings = new HashMap<String, String>();
    try (Connection connection = database(folder).getConnection();
        Statement select = connection.createStatement();
        ResultSet row = select.executeQuery("SELECT match_id, ending FROM standings")) {
      while (row.next()) {
        endings.put(row.getString(1), row.getString(2));
      }
    }
    return endings;
  }

  private static DataSource database(Path folder) {
    var database = new SQLiteDataSource();
    database.setUrl("jdbc:sqlite:" + folder.resolve("results.db"));
    return database;
  }
}
