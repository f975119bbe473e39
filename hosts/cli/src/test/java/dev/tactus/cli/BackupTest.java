package dev.tactus.cli;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.Seating;
import dev.tactus.engine.PlayerId;
import dev.tactus.jvm.TactusClient;
import dev.tactus.replay.Replay;
import dev.tactus.server.TactusServer;
import dev.tactus.server.fixture.LongLog;
import dev.tactus.server.fixture.Tally;
import dev.tactus.server.fixture.TallyEngine;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
  private static final JoinOptions ADA =
      JoinOptions.defaults().withRoom("den").withSecret("a secret of more than 128 bits");

  @TempDir Path folder;

  private static TactusServer serve(RoomStore store) {
    return TactusServer.create(it -> it.game(TallyEngine.GAME).store(store).port(0)).start();
  }

  private Outcome backUp(String from, String to) {
    String[] line = {
      "backup", folder.resolve(to).toString(), "--data", folder.resolve(from).toString()
    };
    return Outcome.of(TallyMain.CLI, Map.of(), line);
  }

  @Test
  void aBackupTakenBesideAPlayingRoomIsServedWithItsSeatsAndItsReplay() {
    PlayerId seat;
    try (RoomStore store = RoomStore.inFolder(folder.resolve("data"));
        TactusServer server = serve(store);
        var ada = TactusClient.join(TallyEngine.GAME, server.address(), ADA)) {
      LongLog.writeNoise(store, 10);
      seat = ada.status().player();
      ada.send(new Tally.Note(7));
      until("the note", () -> ada.confirmedState().notes.contains(7));

      assertThat(backUp("data", "it's a backup?").exitCode()).isZero();
      ada.send(new Tally.Note(8));
      until("the later note", () -> ada.confirmedState().notes.contains(8));
    }

    try (RoomStore store = RoomStore.inFolder(folder.resolve("it's a backup?"));
        TactusServer server = serve(store);
        var ada =
            TactusClient.join(
                TallyEngine.GAME, server.address(), ADA.withSeating(Seating.join("den")))) {
      ada.send(new Tally.Note(9));
      until("play goes on", () -> ada.confirmedState().notes.contains(9));

      assertThat(ada.status().player()).isEqualTo(seat);
      assertThat(ada.confirmedState().notes).containsExactly(7, 9);
      assertThat(Replay.read(store.replay(1).join().orElseThrow()).verify(TallyEngine.GAME))
          .isNotNegative();
      assertThat(store.history().join()).hasSize(2);
    }
  }

  @Test
  void aBackupReplacesNothingAndCopiesNothingButAStore() throws IOException {
    RoomStore.inFolder(folder.resolve("data")).close();
    Files.createDirectory(folder.resolve("empty"));

    assertThat(backUp("data", "data").err()).hasLineCount(1).contains("is not empty");
    assertThat(backUp("empty", "copy").err()).hasLineCount(1).contains("No rooms are stored");
    assertThat(Outcome.of(TallyMain.CLI, Map.of("TACTUS_STORE", "memory"), "backup", "copy").err())
        .contains("TACTUS_STORE");
    assertThat(folder.resolve("copy")).doesNotExist();
  }
}
