package dev.tactus.endtoend.cluster;

import static dev.tactus.endtoend.cluster.NodeProcess.EVENTUALLY;
import static dev.tactus.examples.snake.rules.SnakeGame.GAME;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.StoredLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server on SQLite, killed under load. {@code -Dtactus.kills=100} makes it a soak test. */
class CrashIT {
  private static final int KILLS = Integer.getInteger("tactus.kills", 3);
  private static final int ROOMS = 4;
  private static final int PLAYERS_PER_ROOM = 4;
  private static final int INPUT_INTERVAL_MILLIS = 100;

  private final Map<String, Integer> hashes = new ConcurrentHashMap<>();
  private final List<Witness> players = new ArrayList<>();
  private final ScheduledExecutorService hands = Executors.newSingleThreadScheduledExecutor();
  private final Random random = new Random(1);
  private NodeProcess server;

  @TempDir Path folder;

  @AfterEach
  void stopAll() {
    hands.shutdown();
    server.kill();
    players.forEach(Witness::close);
  }

  @Test
  void noConfirmedTickChangesAndEachInputAppliesOnceOrIsRefused() throws Exception {
    server = new NodeProcess(folder, null);
    server.start();
    server.awaitReady();
    for (int at = 0; at < ROOMS * PLAYERS_PER_ROOM; at++) {
      players.add(new Witness(server.address, "room-" + at % ROOMS, hashes));
    }
    var unused =
        hands.scheduleWithFixedDelay(
            () -> players.forEach(Witness::move), 0, INPUT_INTERVAL_MILLIS, MILLISECONDS);

    for (int kill = 1; kill <= KILLS; kill++) {
      Witness.awaitPlay(players);
      killAndRestart();
      if (kill % 5 == 2) {
        // Once more, while it is loading its rooms and their players are coming back.
        killAndRestart();
      }
    }
    Witness.awaitPlay(players);
    hands.shutdown();
    EVENTUALLY.until(hands::isTerminated);
    players.forEach(Witness::assertNothingWasLost);
    server.terminate();

    try (var store = RoomStore.inFolder(folder.resolve("data"))) {
      List<StoredRoom> rooms = store.history().join();
      assertThat(rooms).hasSize(ROOMS);
      int comparedTicks = 0;
      for (StoredRoom room : rooms) {
        StoredLog log = NodeStore.of(store).archive().read(room.id()).orElseThrow();
        comparedTicks += compareTicks(room.name().name(), log);
        compareInputs(room.name().name(), log);
      }
      assertThat(comparedTicks).isPositive();
      int inputs = players.stream().mapToInt(player -> player.accepted.size()).sum();
      System.out.println(comparedTicks + " ticks and " + inputs + " inputs match the stored logs");
    }
  }

  private void killAndRestart() throws IOException, InterruptedException {
    Thread.sleep(random.nextInt(300));
    server.kill();
    assertThat(server.log()).doesNotContain("ERROR");
    server.start();
    server.awaitReady();
  }

  /** Every state that a client saw confirmed is the one that the log gives for its tick. */
  private int compareTicks(String room, StoredLog log) {
    Replay replay = Replay.read(ReplayExport.of(log));
    replay.verify(GAME);
    Replay.Part part = replay.parts().get(0);
    var player = new ReplayPlayer<>(GAME, replay, part);
    List<Integer> seenTicks =
        hashes.keySet().stream()
            .filter(key -> key.startsWith(room + " "))
            .map(key -> Integer.valueOf(key.substring(room.length() + 1)))
            .sorted()
            .toList();
    for (int tick : seenTicks) {
      player.seek(tick);
      assertThat(GAME.stateCodec().hash(player.current()))
          .as("tick %d of %s", tick, room)
          .isEqualTo(hashes.get(room + " " + tick));
    }
    return seenTicks.size();
  }

  private void compareInputs(String room, StoredLog log) {
    for (Witness player : players) {
      if (player.room.equals(room)) {
        assertThat(storedInputs(log, player.seat)).isNotEmpty().isEqualTo(player.accepted);
      }
    }
  }

  private static List<Move> storedInputs(StoredLog log, PlayerId player) {
    var frames = new FrameCodec<>(GAME);
    List<Move> inputs = new ArrayList<>();
    for (RoomWrite write : log.writes()) {
      if (write.kind() == RoomWrite.Kind.CHANGES) {
        var frame = frames.read(new ByteReader(Changes.fromBytes(write.bytes()).frame()), 0);
        for (TickEvent<Move> event : frame.events()) {
          if (event instanceof TickEvent.FromPlayer<Move> sent
              && sent.event().sender().equals(player)) {
            inputs.add(sent.event().input());
          }
        }
      }
    }
    return inputs;
  }
}
