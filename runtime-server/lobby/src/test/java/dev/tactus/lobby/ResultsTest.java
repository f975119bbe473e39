package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Phase;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.LongGame;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Finish;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.room.MatchResult;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.NodeStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final LongGame game = new LongGame();
  private final FaultyDisk disk = new FaultyDisk();

  @Test
  void nothingIsReceivedUntilItsTickIsStored() throws InterruptedException {
    start(open());
    TestPlayer ada = LongGame.join(network, "ada", "den");
    disk.full = true;
    ada.send(new Add(7));
    ada.send(new Finish());
    Thread.sleep(1000);
    assertThat(game.results).isEmpty();
    assertThat(game.letters).isEmpty();

    disk.full = false;

    eventually().until(() -> game.results.size() == 1 && game.letters.size() == 1);
    assertThat(game.results.get(0).standings())
        .extracting(MatchResult.Standing::user)
        .containsExactly("ada");
    assertThat(game.letters)
        .containsExactly(
            new Letter(game.letters.get(0).id(), "tally", "den", "number", "7 for ada"));
  }

  @Test
  void resultsOutlastRematchesTheirRoomItsHistoryAndItsServer(@TempDir Path folder) {
    game.receiversFail = true;
    RoomStore first = RoomStore.inFolder(folder, new Retention(Duration.ZERO, 0));
    TestNode node = start(first);
    TestPlayer ada = LongGame.join(network, "ada", "den");
    for (int match = 0; match < 2; match++) {
      ada.finish();
      ada.rematch();
    }
    node.lobby.open("tally", "den").join().close("Enough.").join();
    eventually()
        .until(() -> first.history().join().isEmpty() && log.text().contains("will come again"));
    node.close();
    first.close();

    game.receiversFail = false;
    RoomStore second = network.own(RoomStore.inFolder(folder));
    start(second);

    eventually().until(() -> game.results.size() == 3 && keysOfMail(second).isEmpty());
    assertThat(game.results).extracting(MatchResult::id).doesNotHaveDuplicates();
    assertThat(game.results)
        .extracting(result -> result.ending().name())
        .containsExactlyInAnyOrder("FINISHED", "FINISHED", "CLOSED");
  }

  @Test
  void oneThatAlwaysFailsOrNeverReturnsHoldsUpNoOther() {
    var attempts = new AtomicInteger();
    var hung = new AtomicInteger();
    RoomStore store = open();
    Receiver<Letter> receiver =
        letter -> {
          if (letter.text().startsWith("0 ")) {
            attempts.incrementAndGet();
            throw new AssertionError("Never this one");
          } else if (letter.text().startsWith("1 ")) {
            hung.incrementAndGet();
            new CountDownLatch(1).await();
          }
          game.letters.add(letter);
        };
    network.start(it -> game.configure(it).onLetter(receiver).store(store));
    TestPlayer ada = LongGame.join(network, "ada", "den");

    IntStream.range(0, 50).forEach(number -> ada.send(new Add(number)));

    // By the fifth attempt, the hold on the one that hangs would have lapsed.
    eventually().until(() -> game.letters.size() == 48 && attempts.get() >= 5);
    assertThat(hung).hasValue(1);
    assertThat(keysOfMail(store)).hasSize(4);
  }

  @Test
  void withNoReceiverNothingPilesUp() {
    RoomStore store = open();
    TestNode node = network.start(it -> game.withoutReceivers(it).store(store));
    TestPlayer ada = LongGame.join(network, "ada", "den");
    ada.send(new Add(1));
    ada.finish();

    assertThat(node.lobby.matchesOf("ada").join())
        .extracting(StoredMatch::result)
        .doesNotContainNull()
        .hasSize(1);
    assertThat(keysOfMail(store)).isEmpty();
  }

  @Test
  void aUsersMatchesAreListedAndEachHasAReplayOfItsOwn() {
    RoomStore store = open();
    TestNode node = start(store);
    TestPlayer ada = LongGame.join(network, "ada", "den");
    for (int number = 1; number <= 3; number++) {
      ada.send(new Add(number));
      ada.seesNumbers(number);
      if (number < 3) {
        ada.finish();
        ada.rematch();
      }
    }
    LongGame.join(network, "bo", "den");

    List<StoredMatch> matches = node.lobby.matchesOf("ada").join();

    assertThat(matches)
        .extracting(match -> match.result() == null)
        .containsExactly(true, false, false);
    assertThat(node.lobby.matchesOf("bo").join()).containsExactly(matches.get(0));
    assertThat(node.lobby.matchesOf("cy").join()).isEmpty();
    for (int at = 0; at < 3; at++) {
      Replay replay = Replay.read(store.replay(matches.get(at).id()).join().orElseThrow());
      replay.verify(TallyEngine.TALLY);
      Replay.Part part = replay.parts().get(0);
      var player = new ReplayPlayer<>(TallyEngine.TALLY, replay, part);
      assertThat(player.current().numbers).isEmpty();
      player.seek(part.lastTick());
      assertThat(player.current().numbers).containsExactly(3 - at);
      assertThat(player.current().phase()).isEqualTo(at == 0 ? Phase.RUNNING : Phase.FINISHED);
    }
    assertThat(store.replay("no such/match").join()).isEmpty();
  }

  private static List<String> keysOfMail(RoomStore store) {
    return Stream.of("mail/", "due/")
        .flatMap(NodeStore.of(store).archive()::entriesUnder)
        .map(IndexEntry::key)
        .toList();
  }

  private RoomStore open() {
    return network.own(disk.open());
  }

  private TestNode start(RoomStore store) {
    return network.start(it -> game.configure(it).store(store));
  }
}
