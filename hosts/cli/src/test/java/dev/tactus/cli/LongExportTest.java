package dev.tactus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.replay.Replay;
import dev.tactus.server.fixture.LongLog;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongExportTest {
  @TempDir Path folder;

  @Test
  void aLogThatOneFileCannotHoldIsExportedInSeveralWithNoTickLeftOut() throws IOException {
    try (RoomStore store = RoomStore.inFolder(folder)) {
      LongLog.writeTo(store);
    }
    Path file = folder.resolve("long.tactus");

    String[] line = {"replay", "export", "#1", file.toString(), "--data", folder.toString()};
    Outcome outcome = Outcome.of(TallyMain.CLI, Map.of(), line);

    assertThat(outcome.out()).contains("long.tactus", "long-2.tactus").hasLineCount(2);
    Replay.Part first = partOf(file);
    Replay.Part second = partOf(folder.resolve("long-2.tactus"));
    assertThat(first.firstTick()).isZero();
    assertThat(second.firstTick()).isEqualTo(first.lastTick());
    assertThat(second.lastTick()).isEqualTo(LongLog.LAST_TICK);
  }

  private static Replay.Part partOf(Path file) throws IOException {
    return Replay.read(Files.readAllBytes(file)).parts().get(0);
  }
}
