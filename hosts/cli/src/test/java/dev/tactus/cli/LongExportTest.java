package dev.tactus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.replay.Replay;
import dev.tactus.server.fixture.Jvm;
import dev.tactus.server.fixture.LongLog;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  @Test
  void aLogAlmostAsLargeAsTheHeapIsExportedAndDownloaded() throws Exception {
    try (RoomStore store = RoomStore.inFolder(folder.resolve("tactus-data"))) {
      LongLog.writeNoise(store, 55);
    }
    List<String> flags = List.of("-Xmx64m", "-XX:TieredStopAtLevel=1");
    Path downloaded = folder.resolve("downloaded.tactus");

    try (Jvm server = Jvm.start(folder, flags, TallyMain.class, "serve", "--port", "0");
        Jvm command =
            Jvm.start(folder, flags, TallyMain.class, "replay", "export", "long", "long.tactus")) {
      String address = server.awaitOutput("Serving at (\\S+)/\\s");
      URI replay = URI.create(address + "/api/replay?game=tally&room=long");
      try (InputStream body = replay.toURL().openStream()) {
        Files.copy(body, downloaded);
      }
      assertThat(command.awaitExit()).as(command.output()).isZero();
    }

    assertThat(Files.size(downloaded)).isGreaterThan(55_000_000);
    assertThat(Files.mismatch(downloaded, folder.resolve("long.tactus"))).isEqualTo(-1);
    assertThat(partOf(downloaded).lastTick()).isEqualTo(549);
  }

  private static Replay.Part partOf(Path file) throws IOException {
    return Replay.read(Files.readAllBytes(file)).parts().get(0);
  }
}
