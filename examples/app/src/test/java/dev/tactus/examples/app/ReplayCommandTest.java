package dev.tactus.examples.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.cli.TactusCli;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Game;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.jvm.TactusClient;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
  private static final String PLAYER = "Zoë \"</script>\" 🐍";

  @TempDir static Path folder;
  private static Path data;
  private static Path file;

  private record Outcome(int exitCode, String out, String err) {}

  private static Outcome replay(Object... arguments) {
    return replay(SnakeGame.GAME, arguments);
  }

  private static Outcome replay(Game<?, ?> game, Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    String[] words = new String[arguments.length + 1];
    Arrays.setAll(words, at -> at == 0 ? "replay" : arguments[at - 1].toString());
    int exitCode =
        TactusCli.create(cli -> cli.game(game))
            .run(Map.of(), new PrintWriter(out, true), new PrintWriter(err, true), words);
    return new Outcome(exitCode, out.toString(), err.toString());
  }

  private static void assertFails(Outcome outcome, String message) {
    assertThat(outcome.exitCode).isEqualTo(1);
    assertThat(outcome.err).contains(message).hasLineCount(1);
  }

  @BeforeAll
  static void exportBesideARunningServer() {
    data = folder.resolve("data");
    file = folder.resolve("garden.tactus");
    var options = JoinOptions.defaults().withRoom("garden").withName(PLAYER);
    try (var store = RoomStore.inFolder(data);
        var server = TactusServer.create(c -> c.game(SnakeGame.GAME).store(store).port(0)).start();
        var client = TactusClient.join(SnakeGame.GAME, server.address(), options)) {
      await().atMost(Duration.ofMinutes(1)).until(() -> client.status().checkedTick() > 20);
      assertThat(replay("export", "garden", file, "--data", data).out).contains("snake/garden");
    }
  }

  @Test
  void anExportedReplayVerifies() {
    Outcome outcome = replay("verify", file);

    assertThat(outcome.exitCode).isZero();
    assertThat(outcome.out).containsPattern("snake, ticks 0 to \\d+: verified against [1-9]");
  }

  @Test
  void aProgramReadsTheStateAtAnyTick() throws IOException {
    Replay replay = Replay.read(Files.readAllBytes(file));
    replay.verify(SnakeGame.GAME);
    var player = new ReplayPlayer<>(SnakeGame.GAME, replay, replay.parts().get(0));
    player.seek(20);
    Field field = player.current();

    assertThat(field.tick()).isEqualTo(20);
    assertThat(field.snakes).hasSize(1);
  }

  @Test
  void jsonShowsStatesAndEvents() throws IOException {
    JsonNode json = new ObjectMapper().readTree(replay("json", file).out);

    JsonNode segment = json.at("/parts/0/segments/0");
    assertThat(segment.at("/state/food")).hasSize(Field.FOOD_PIECES);
    assertThat(segment.at("/frames/0/events/0/name").asText()).isEqualTo(PLAYER);
  }

  @Test
  void aRoomIsFoundByItsNameOrItsNumber() {
    Path copy = folder.resolve("copy.tactus");

    assertThat(replay("list", "--data", data).out).containsPattern("#1 .* snake/garden");
    assertThat(replay("export", "snake/garden", copy, "--data", data).exitCode).isZero();
    assertThat(replay("export", "1", copy, "--data", data).exitCode).isZero();
    assertFails(replay("export", "attic", copy, "--data", data), "No room \"attic\"");
    assertFails(replay("list", "--data", folder.resolve("typo")), "No rooms are stored in");
  }

  @Test
  void aTruncatedAlteredForeignOrMissingFileGetsOneClearLine() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Path truncated = Files.write(folder.resolve("short"), Arrays.copyOf(bytes, bytes.length / 2));
    bytes[bytes.length / 2]++;
    Path altered = Files.write(folder.resolve("altered"), bytes);
    var worm =
        Game.builder("worm", SnakeGame.GAME.stateCodec(), SnakeGame.GAME.inputCodec())
            .engine(SnakeGame.GAME.engine())
            .build();

    for (String command : new String[] {"verify", "json"}) {
      assertFails(replay(command, truncated), "is truncated");
      assertFails(replay(command, altered), "was altered or damaged");
      assertFails(replay(command, data.resolve("rooms.db")), "not a Tactus replay");
      assertFails(replay(command, folder.resolve("absent")), "Cannot read");
      assertFails(replay(worm, command, file), "of another game");
    }
  }
}
