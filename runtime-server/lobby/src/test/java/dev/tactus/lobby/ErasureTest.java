package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.core.CloseReason;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.LongGame;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ErasureTest {
  private static final String GONE = "user-who-asked";
  private static final String NAME = "USER-WHO-ASKED";

  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final LongGame game = new LongGame();
  @TempDir Path folder;
  private RoomStore store;
  private TestNode node;

  @Test
  void noStoredByteHoldsTheUserAndOthersKeepTheirMatchesAndResults() throws IOException {
    game.receiversFail = true;
    start(Retention.ON_DISK);
    TestPlayer past = LongGame.join(network, GONE, "past");
    past.send(new Add(1));
    past.finish();
    node.lobby.open("tally", "past").join().close("Over.").join();
    LongGame.join(network, GONE, "dormant").vanish();
    eventually().until(() -> node.lobby.localRooms().isEmpty());
    LongGame.join(network, GONE, "live");
    TestPlayer opponent = LongGame.join(network, "bo", "live");
    TestPlayer bystander = LongGame.join(network, "bo", "other");
    bystander.send(new Add(2));
    bystander.seesNumbers(2);
    List<StoredMatch> matches = node.lobby.matchesOf(GONE).join();
    assertThat(matches).hasSize(3);
    assertThat(storedText()).contains(GONE, NAME);

    node.lobby.erase(List.of(GONE)).join();

    assertNoTrace();
    assertThat(node.lobby.matchesOf(GONE).join()).isEmpty();
    assertThat(matches).allSatisfy(match -> assertThat(store.replay(match.id()).join()).isEmpty());
    assertThat(opponent.closed().closeReason()).isEqualTo(CloseReason.ROOM_CLOSED);
    assertThat(node.lobby.matchesOf("bo").join())
        .extracting(StoredMatch::room)
        .containsExactly("other");
    bystander.send(new Add(3));
    bystander.seesNumbers(2, 3);

    game.receiversFail = false;
    eventually().until(() -> game.results.size() == 3 && game.letters.size() == 2);
    assertThat(game.results + " " + game.letters)
        .contains("user=bo", "CLOSED", "FINISHED")
        .doesNotContain(GONE, NAME);
    assertNoTrace();
  }

  @Test
  void whatExpiredHistoryLeftInFreePagesGoesToo() throws IOException {
    start(new Retention(Duration.ZERO, 0));
    LongGame.join(network, GONE, "den").finish();
    node.lobby.open("tally", "den").join().close("Over.").join();
    eventually().until(() -> store.history().join().isEmpty());
    assertThat(storedText()).contains(GONE);

    node.lobby.erase(List.of(GONE)).join();

    assertNoTrace();
  }

  @Test
  void roomsFromBeforeTheIndexAreFoundByTheirLogs() throws IOException, SQLException {
    start(Retention.ON_DISK);
    LongGame.join(network, GONE, "den").vanish();
    LongGame.join(network, "bo", "other").vanish();
    node.close();
    store.close();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rooms.db"));
        Statement statement = database.createStatement()) {
      statement.execute("DELETE FROM entries");
    }
    start(Retention.ON_DISK);

    node.lobby.erase(List.of(GONE)).join();

    assertNoTrace();
    assertThat(store.history().join())
        .extracting(room -> room.name().name())
        .containsExactly("other");
  }

  @Test
  void aGuestHasNoIdToErase() {
    assertThatThrownBy(network.start().lobby.erase(List.of(""))::join)
        .hasMessageContaining("no id");
  }

  private void assertNoTrace() throws IOException {
    String text = storedText();
    assertThat(text.contains(GONE) || text.contains(NAME)).as("a file holds the user").isFalse();
  }

  private String storedText() throws IOException {
    var text = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        text.append(Files.readString(file, ISO_8859_1));
      }
    }
    return text.toString();
  }

  private void start(Retention retention) {
    store = network.own(RoomStore.inFolder(folder, retention));
    node = network.start(it -> game.configure(it).store(store));
  }
}
